/* The arithmetic operators, on operands of any kind but errors. */
#ifndef ADMIT_CEL_ARITHMETIC_H
#define ADMIT_CEL_ARITHMETIC_H

#include "cel/ast.h"

/* `op` is +, -, *, / or %. */
value cel_arithmetic(arena *mem, cel_operator op, value a, value b);
value cel_negate(value operand);

/* The error for a function or operator whose first operand is of a kind that never has it. */
value cel_unsupported(str function, value operand);

#endif
