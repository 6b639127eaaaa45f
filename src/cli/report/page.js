// Draws the data that html.c writes after the page. Users' text is only ever set as text.
const PAGE_ROWS = 25;
const MOST_GROUPS = 1000;
const TIME_COLUMNS = 60;
const TEXT_FIELDS = ['policy', 'binding', 'namespace', 'user', 'title', 'place', 'message'];

const $ = selector => document.querySelector(selector);
const number = count => count.toLocaleString('en');
const sum = counts => counts.reduce((a, b) => a + b, 0);
const timeText = seconds => new Date(seconds * 1000).toISOString().replace('.000', '');

function element(tag, children, properties = {}) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function toned(tag, tone, ...children) {
  const made = element(tag, children);
  made.dataset.tone = tone;
  return made;
}

// A text that came before is given as its number.
function readRows() {
  const texts = [];
  return JSON.parse($('#rows').textContent).map(([mark, time, ...cells]) => {
    const row = { mark, time };
    cells.forEach((cell, i) => {
      row[TEXT_FIELDS[i]] = typeof cell === 'number' ? texts[cell] : texts[texts.push(cell) - 1];
    });
    return row;
  });
}

const digest = JSON.parse($('#digest').textContent);
const rows = readRows();
const filters = $('#filters');
const chosen = new Map(); // a field, to the text that it must have
let matching = rows;
let first = 0;

function segments(names, counts, whole, side) {
  return counts.flatMap((count, i) => {
    const segment = toned('span', names[i]);
    segment.style[side] = `${100 * count / whole}%`;
    segment.title = `${number(count)} ${names[i]}`;
    return count ? [segment] : [];
  });
}

function drawOutcomes() {
  const counts = digest.outcomes.map(outcome => outcome.count);
  $('#totals').textContent = digest.totals;
  $('#outcomes').append(...segments(digest.outcomes.map(outcome => outcome.name), counts, sum(counts), 'width'));
  $('#legend').append(...digest.outcomes.map(({ name, count }) => toned('li', name, `${number(count)} ${name}`)));
}

const groupName = name => name || '(cluster-scoped)';

function drawGroups(field) {
  const groups = digest[field].slice(0, MOST_GROUPS);
  const longest = Math.max(...groups.map(group => sum(group.marked)));
  const buttons = groups.map(({ name, marked, requests }) => {
    const counts = marked.flatMap((count, i) => count ? [`${number(count)} ${digest.marks[i]}`] : []);
    const bar = element('div', segments(digest.marks, marked, longest, 'width'), { className: 'bar' });
    return element('button', [element('span', [groupName(name)]), element('small', [counts.join(', ')]), bar], {
      title: `${groupName(name)}: ${counts.join(', ')}, out of ${number(requests)}`,
      onclick() {
        chosen.set(field, name);
        applyFilters();
        $('#findings').scrollIntoView();
      },
    });
  });
  $(`#by-${field}`).hidden = !groups.length;
  $(`#by-${field}`).append(element('div', buttons, { className: 'groups' }));
}

function drawCosts() {
  $('#costs').hidden = !digest.costs.length;
  $('#costs tbody').append(...digest.costs.map(policy => element('tr', [
    [policy.name],
    [element('meter', [], { value: policy.headroom, low: 0.2, high: 0.5, optimum: 1 }),
      `${(100 * policy.headroom).toFixed(2)}%`],
    ...[policy.costliest, policy.mostSpent, policy.evaluations, policy.mostAtOnce].map(count => [number(count)]),
  ].map(cell => element('td', cell)))));
}

function drawTimeline() {
  const times = rows.map(row => row.time).filter(Boolean);
  const start = times.reduce((a, b) => Math.min(a, b), Infinity);
  const end = times.reduce((a, b) => Math.max(a, b), 0);
  $('#timeline').hidden = end <= start;
  if (end <= start) return;
  const step = Math.ceil((end - start + 1) / TIME_COLUMNS);
  const columns = Array.from({ length: Math.floor((end - start) / step) + 1 }, () => digest.marks.map(() => 0));
  for (const row of matching) {
    if (row.time) columns[Math.floor((row.time - start) / step)][row.mark]++;
  }
  const tallest = Math.max(...columns.map(sum));
  $('.columns').replaceChildren(...columns.map((counts, i) =>
    element('div', segments(digest.marks, counts, tallest, 'height'), { title: timeText(start + i * step) })));
  $('.axis').replaceChildren(...[timeText(start), `at most ${number(tallest)} in ${number(step)} s`, timeText(end)]
    .map(text => element('span', [text])));
}

function drawPage() {
  const shown = matching.slice(first, first + PAGE_ROWS);
  const cell = (text, detail) => element('td', [text, element('small', [detail])]);
  $('#findings tbody').replaceChildren(...shown.map(row => element('tr', [
    toned('td', digest.marks[row.mark], digest.marks[row.mark]),
    cell(row.policy, row.binding === row.policy ? '' : row.binding),
    cell(row.title, row.place),
    cell(row.user, row.time ? timeText(row.time) : ''),
    element('td', [row.message]),
  ])));
  const range = `${number(first + 1)}–${number(first + shown.length)} of ${number(matching.length)}`;
  const leftOut = digest.leftOut ? ` (${number(digest.leftOut)} later findings are not in this table)` : '';
  $('#range').value = (shown.length ? range : 'No findings') + leftOut;
  filters.previous.disabled = !first;
  filters.next.disabled = first + PAGE_ROWS >= matching.length;
}

function applyFilters() {
  const words = filters.text.value.toLowerCase().split(/\s+/).filter(Boolean);
  const mark = filters.mark.value;
  const exact = [...chosen];
  const searchText = row => row.searched ??= TEXT_FIELDS.map(field => row[field]).join('\n').toLowerCase();
  matching = rows.filter(row => (!mark || row.mark === Number(mark)) &&
    exact.every(([field, text]) => row[field] === text) && words.every(word => searchText(row).includes(word)));
  first = 0;
  $('#chosen').replaceChildren(...exact.map(([field, text]) => element('button', [`${field}: ${groupName(text)} ×`], {
    type: 'button',
    onclick() {
      chosen.delete(field);
      applyFilters();
    },
  })));
  drawTimeline();
  drawPage();
}

function turnPage(pages) {
  first += pages * PAGE_ROWS;
  drawPage();
}

const marksInUse = new Set(rows.map(row => row.mark));
filters.mark.append(...digest.marks.flatMap((name, i) => marksInUse.has(i) ? [new Option(name, i)] : []));
filters.oninput = applyFilters;
filters.onsubmit = event => event.preventDefault();
filters.previous.onclick = () => turnPage(-1);
filters.next.onclick = () => turnPage(1);
drawOutcomes();
['policy', 'namespace', 'user', 'message'].forEach(drawGroups);
drawCosts();
applyFilters();
