#include <cstdint>

#include "legacy_check.hpp"

/// The comment in front sends every input to the XML reader.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    spherefit::test::checkImport("<!---->" + std::string(data, data + size));
    return 0;
}
