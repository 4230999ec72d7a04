// Writes the definition of fittedQuadratics, for pipeline/operators/film/basis.h.
#include "pipeline/tools/film_fit/fit.h"

#include <fstream>
#include <iostream>
#include <stdexcept>

using namespace calotype::film;

namespace {

void generate(const char *output)
{
    std::ofstream out;
    out.exceptions(std::ios::failbit | std::ios::badbit);
    out.open(output);
    out.precision(9);
    out << "#include \"pipeline/operators/film/basis.h\"\nnamespace calotype::film {\n"
           "const std::array<Quadratic, gridSize * gridSize> fittedQuadratics{\n";
    for (const Quadratic &quadratic : fitGrid(observer)) {
        for (const double value : quadratic)
            out << value << ',';
        out << '\n';
    }
    out << "};\n}\n";
    out.close();
}

} // namespace

int main(int argc, char **argv)
{
    try {
        if (argc != 2)
            throw std::runtime_error("usage: film_basis OUTPUT.cpp");
        generate(argv[1]);
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
