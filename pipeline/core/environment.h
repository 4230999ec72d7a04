#pragma once

#include <QProcessEnvironment>

namespace calotype {

// A place in the conda environment that the program was built against or, once it is installed, in the part of that
// which cmake/bundle has put around it. Empty with the system's libraries.
QString pathInEnvironment(const char *relative);

// Sets a variable that is meant for our own libraries, and so for no other program. A null value removes it.
void setOwnVariable(const char *name, const QByteArray &value);
// The variables for any program that is not ours, with those of setOwnVariable() as the user had them.
QProcessEnvironment variablesForOthers();

} // namespace calotype
