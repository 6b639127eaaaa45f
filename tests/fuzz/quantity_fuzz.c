/* Two quantities, a line each. Their order must be that of their difference. */
#include "fuzz/fuzz.h"

#include "kube/syntax/quantity.h"

void fuzz_one(arena *mem, str input)
{
    quantity a;
    quantity b;
    if (quantity_parse(mem, fuzz_line(&input), &a) || quantity_parse(mem, input, &b)) {
        return;
    }
    int order = quantity_compare(a, b);
    REQUIRE(mem, quantity_compare(b, a) == -order);
    quantity difference =
        quantity_subtract(mem, quantity_unlimited(mem, a), quantity_unlimited(mem, b));
    REQUIRE(mem, quantity_sign(difference) == order);
    quantity_text(mem, quantity_add(mem, a, b));
    quantity_text(mem, quantity_round_up(mem, a, QUANTITY_MILLI));
    quantity_as_double(mem, a);
    quantity_milli_value(b);
}
