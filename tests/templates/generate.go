// Prints seeded random templates with what Go's text/template makes of them, as JSON Lines for
// compare.c. The first line is the data. Usage: go run generate.go [-seed N] [-count N]
package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"math/rand"
	"os"
	"regexp"
	"strings"
	"text/template"
)

type object = map[string]any

var data = object{
	"s": "web", "empty": "", "odd": "a<b> & \"c\"\t'é'\\ 日本\u2028=", "n": int64(3), "zero": int64(0),
	"big": int64(-9007199254740993), "f": 2.5, "tiny": 1.25e-7, "yes": true, "no": false, "null": nil,
	"none": []any{}, "blank": object{}, "list": []any{int64(1), "two", 3.5, nil, true},
	"items": []any{object{"s": "a", "n": int64(1)}, object{"s": "b", "n": int64(2)}},
	"map":   object{"b": int64(2), "a": "x", "s": "inner", "map": object{"n": int64(7)}},
}

// «name» stands for one of that rule's choices. The first choice must lead to an end.
var grammar = map[string][]string{
	"block": {"«text»", "«part»", "«part»«block»", "«text»«part»«text»"},
	"text":  {"a", "", " ", " \n\tb \r\n", "}} é", "{ -"},
	"part": {
		"«<»«value»«>»", "«<»«pipe»«>»", "«<»«pipe»«>»", "«<»«call»«>»", "«<»«call»«>»",
		"«<»$v := «pipe»«>»«block»{{$v}}", "«<»$x = «pipe»«>»{{$x}}", "{{/* c }} */}}", "{{- /* c */ -}}",
		"«<»if «pipe»«>»«block»«else»", "«<»with «pipe»«>»{{.}}«block»«else»",
		"«<»with $v := «pipe»«>»{{$v}}«else»", "«<»range «over»«>»{{.}}«loop»«else»",
		"«<»range $i, $v := «over»«>»{{$i}}={{$v}}«loop»{{end}}", "«<»range $x = «over»«>»«loop»{{end}}{{$x}}",
		`«<»template "t" «pipe»«>»`, `«<»template "t"«>»`, `{{block "b" «value»}}{{.}}«text»{{end}}`,
	},
	"else": {"«<»end«>»", "{{end}}", "«<»else«>»«block»«<»end«>»", "«<»else if «pipe»«>»«block»«else»",
		"{{else with «pipe»}}{{.}}{{end}}"},
	"loop": {"«text»", "«block»", "{{if «pipe»}}{{break}}{{end}},", "{{if .}}«<»continue«>»{{end}};"},
	"<":    {"{{", "{{ ", "{{- ", "{{\n"},
	">":    {"}}", " }}", " -}}"},
	"pipe": {"«value»", "«value»", "«call»", "«pipe» | «unary»", "«pipe»|printf «format»", "«pipe» | «binary» «value»"},
	"call": {"«unary» «value»", "«binary» «value» «value»", "«binary» «number» «number»",
		"«binary» «string» «string»", "«any» «value» «value» «value»", "printf «format» «value»",
		"printf «format» «number»", "printf «format» «string»", "printf «format» «value» «value»",
		"index «over» «small»", "index $.map «string»", "slice «string» «small»", "slice $.list «small» «small»"},
	"unary":  {"print", "len", "not", "html", "js", "urlquery", "toJson", "quote", "println"},
	"binary": {"eq", "ne", "lt", "le", "gt", "ge", "and", "or", "print"},
	"any":    {"and", "or", "eq", "print", "println", "html", "quote", "index"},
	"value": {"«string»", "«number»", "«over»", "(«pipe»)", "$.yes", ".no", "true", "$.null", "$x", ".",
		"«string»", "«number»", "($.map).a", "(index $.items 1).s", "«rare»"},
	"rare":   {"nil", ".missing", "$.null.a", "$.s.a", "$y", "nothing", "1x", "'ab'", "$.map.map"},
	"over":   {"$.list", "$.map", "$.items", "$.none", "$.blank", "$.n", "2"},
	"string": {"$.s", "$.odd", "$.empty", `"a"`, `"\u00e9\n\x41\101"`, "`r\\n`", `"map"`, "$.map.s"},
	"number": {"«small»", "$.n", "$.zero", "$.big", "$.f", "$.tiny", "0x1F", "0o17", "017", "0b11", "1_000",
		"'a'", `'\n'`, "1e3", "1.0", "-.5", "+7", "1e21", "123456789.125"},
	"small":  {"0", "1", "2", "3", "-1", "9"},
	"format": {`"«verb»"`, `"«verb»"`, `"<«verb»|«verb»>"`, `"%[2]v %[1]v%%"`, `"%*d"`, `"50%"`},
	"verb":   {"%«letter»", "%«flag»«width»«letter»", "%«flag»«flag»«width»«letter»"},
	"flag":   {"", "-", "+", "0", " ", "#"},
	"width":  {"", "8", ".2", "10.3", ".0"},
	"letter": strings.Split("v v s s d d q f g e t x X o c U T b z", " "),
}

var placeholder = regexp.MustCompile("«[^»]+»")

func expand(random *rand.Rand, text string, depth int) string {
	return placeholder.ReplaceAllStringFunc(text, func(name string) string {
		choices := grammar[strings.Trim(name, "«»")]
		if depth > 9 {
			return expand(random, choices[0], depth)
		}
		return expand(random, choices[random.Intn(len(choices))], depth+1)
	})
}

// One template in eight has a typing mistake.
func generate(random *rand.Rand) string {
	text := []rune(expand(random, "«part»«block»", 0))
	if at := random.Intn(8 * len(text)); at < len(text) {
		typos := []rune(` .$|(){}"-:=`)
		text[at] = typos[random.Intn(len(typos))]
	}
	return `{{define "t"}}[{{.}}]{{end}}{{$x := 1}}` + string(text)
}

var functions = template.FuncMap{
	"toJson": func(subject any) (string, error) {
		text, err := json.Marshal(subject)
		return string(text), err
	},
	"quote": func(subjects ...any) string {
		var parts []string
		for _, subject := range subjects {
			if subject != nil {
				parts = append(parts, fmt.Sprintf("%q", fmt.Sprint(subject)))
			}
		}
		return strings.Join(parts, " ")
	},
}

func run(source string) object {
	parsed, err := template.New("").Option("missingkey=error").Funcs(functions).Parse(source)
	if err != nil {
		return object{"template": source, "outcome": "invalid", "cause": err.Error()}
	}
	var out bytes.Buffer
	if err := parsed.Execute(&out, data); err != nil {
		return object{"template": source, "outcome": "failed", "cause": err.Error()}
	}
	return object{"template": source, "outcome": "rendered", "base64": out.Bytes()}
}

func main() {
	seed := flag.Int64("seed", 1, "the seed")
	count := flag.Int("count", 200000, "how many templates")
	flag.Parse()
	random := rand.New(rand.NewSource(*seed))
	out := json.NewEncoder(os.Stdout)
	err := out.Encode(data)
	for i := 0; i < *count && err == nil; i++ {
		err = out.Encode(run(generate(random)))
	}
	if err != nil {
		log.Fatal(err)
	}
}
