// A small operator for description_test.cpp. The tests named operator_fault_* compile it with one fault each, and
// expect an error.

#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

#ifndef MARGIN
#define MARGIN margin(const Raster &) const override
#endif
#ifndef RENDER
#define RENDER render(Context &, const Image &in) const override
#endif

struct Example : PixelOperator {
    int radius = 1;

    static void describe(Table<Example> &table)
    {
        table.type = {.id = "example", .version = 2};
        table.number(&Example::radius, {.key = "radius", .range = {0, 10}});
    }

    // Version 1 had a diameter.
    void upgrade(std::map<QString, QString> &values, int from) const override
    {
        if (from == 1) {
            values["radius"] = QString::number(values["diameter"].toInt() / 2);
            values.erase("diameter");
        }
    }

    int MARGIN { return radius; }
    Image RENDER { return in; }
};

} // namespace

OperatorType exampleType()
{
    return typeOf<Example>();
}

} // namespace calotype::operators
