/* -o yaml: the admitted objects. Denials and warnings go to standard error, as text. */
#include "cli/report/report.h"

#include "value/yaml.h"

static void write_request(const report_options *options, const judged_request *judged,
                          report_sink *sink)
{
    report_sink text = {.out = sink->errors};
    text_report.request(&(report_options){.quiet = true}, judged, &text);
    sink->errors = text.out;
    if (judged->decision->allowed && value_is_set(judged->decision->object)) {
        yaml_write(&sink->out, shown_object(options, judged));
    }
}

const report_format yaml_report = {.name = "yaml", .separator = "---\n", .request = write_request};
