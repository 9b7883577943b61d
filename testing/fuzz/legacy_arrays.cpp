#include <cstdint>

#include "legacy_check.hpp"

/// Any bytes, in any encoding. All but those that start with '<' reach the C# reader.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    spherefit::test::checkImport(std::string(data, data + size));
    return 0;
}
