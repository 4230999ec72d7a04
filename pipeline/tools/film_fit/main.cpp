// Writes the definitions for pipeline/operators/film/basis.h.
#include "pipeline/tools/film_fit/fit.h"

#include <lcms2.h>

#include <fstream>
#include <iostream>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>

using namespace calotype::film;

namespace {

Spectrum readSpectrum(const std::string &path, int row = 0)
{
    const std::unique_ptr<void, decltype(&cmsIT8Free)> table(cmsIT8LoadFromFile(nullptr, path.c_str()), cmsIT8Free);
    if (!table)
        throw std::runtime_error(path + ": not a CGATS table");
    Spectrum spectrum{};
    for (int band = 0; band < bandCount; ++band) {
        const std::string field = "SPEC_" + std::to_string(std::lround(wavelength(band)));
        const int column = cmsIT8FindDataFormat(table.get(), field.c_str());
        if (column < 0)
            throw std::runtime_error(path + ": does not run from 380 to 780 nm in steps of 5");
        spectrum[band] = cmsIT8GetDataRowColDbl(table.get(), row, column);
    }
    return spectrum;
}

void write(std::ostream &out, std::span<const double> values)
{
    for (const double value : values)
        out << value << ',';
    out << '\n';
}

void generate(const std::string &folder, const std::string &output)
{
    Spectra matchingFunctions{};
    for (int row = 0; row < 3; ++row)
        matchingFunctions[row] = readSpectrum(folder + "/cmf/CIE1931-2deg-XYZ.cmf", row);

    std::ofstream out;
    out.exceptions(std::ios::failbit | std::ios::badbit);
    out.open(output);
    out.precision(9);
    out << "#include \"pipeline/operators/film/basis.h\"\nnamespace calotype::film {\nconst Spectra observer{\n";
    for (const Spectrum &function : matchingFunctions)
        write(out, function);
    for (const char *kelvin : {"50", "55", "65"}) {
        out << "};\nconst Spectrum daylight" << kelvin << "{\n";
        write(out, readSpectrum(folder + "/illuminant/CIE-D" + kelvin + ".sp"));
    }
    out << "};\nconst std::array<Quadratic, gridSize * gridSize> fittedQuadratics{\n";
    for (const Quadratic &quadratic : fitGrid(matchingFunctions))
        write(out, quadratic);
    out << "};\n}\n";
    out.close();
}

} // namespace

int main(int argc, char **argv)
{
    try {
        if (argc != 3)
            throw std::runtime_error("usage: film_basis COLORD_FOLDER OUTPUT.cpp");
        generate(argv[1], argv[2]);
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
