// Linked into every test program. It hands over the operators, as main() does in the product.

#include "pipeline/operators/catalogue.h"

#include <QCoreApplication>

namespace {

void handOverOperators()
{
    // A test that includes toy_operators.h has its own by now.
    if (calotype::operatorTypes().empty())
        calotype::setOperatorTypes(calotype::operators::catalogue());
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(handOverOperators)
