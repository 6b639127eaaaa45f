/* A file of YAML or JSON documents. Each that can be read must survive being written either way. */
#include "fuzz/fuzz.h"

#include "input/reader.h"
#include "value/json.h"
#include "value/yaml.h"

void fuzz_one(arena *mem, str input)
{
    document_reader reader;
    reader_open_text(&reader, STR("input"), input);
    for (document *doc = reader_next(&reader, mem); doc; doc = reader_next(&reader, mem)) {
        input_objects objects = document_objects(doc);
        for (size_t i = 0; i < objects.count; i++) {
            value data = objects.items[i].data;
            admit_error err;
            object_field_line(&objects.items[i], STR("spec.items[1].name"));
            REQUIRE(mem, value_equal(json_parse(mem, json_text(mem, data), &err), data));
            buffer text = buffer_make(mem);
            yaml_write(&text, data);
            REQUIRE(mem, value_equal(yaml_parse(mem, buffer_str(&text), &err), data));
        }
    }
    reader_close(&reader);
}
