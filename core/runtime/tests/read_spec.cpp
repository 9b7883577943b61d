// For each file, one line that says whether the reader takes it.
#include <iostream>
#include <span>

#include "spherefit/spec_io.hpp"

int main(int argc, char** argv) {
    for (const char* file : std::span(argv, argc).subspan(1))
        std::cout << (spherefit::loadSpec(file) ? "read\n" : "refused\n");
}
