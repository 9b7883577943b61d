// The tree of records that both the binary and the text form of FBX hold. It points into the file's bytes, and arrays
// are decoded only when they are asked for. Functions here throw ImportError.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "model/import/reader/refusals.hpp"

namespace spherefit::model::fbx {

struct PackedArray {
    std::string_view bytes;
    std::uint32_t count = 0;
    char type = 'd';
    bool isDeflated = false;
    bool isBigEndian = false;
};

struct TextArray {
    std::string_view text;
};

using Value = std::variant<std::int64_t, double, std::string_view, PackedArray, TextArray>;

struct Record {
    std::string_view name;
    std::vector<Value> values;
    std::vector<Record> children;

    /// The first of that name, or an empty record.
    const Record& child(std::string_view childName) const;
    bool exists() const { return !name.empty(); }

    /// These three give 0 or nothing where there is no value of their kind.
    std::string_view text(std::size_t index = 0) const;
    std::int64_t integer(std::size_t index = 0) const;
    double number(std::size_t index = 0) const;

    /// Its array, or its values if it has none.
    std::vector<double> numbers() const;
};

/// Real files nest records five deep.
constexpr int deepestRecord = 64;

bool isBinaryFbx(std::string_view bytes);
Record parseBinary(std::string_view bytes);
Record parseText(std::string_view text);

std::vector<double> numbersOf(const PackedArray& array);
std::vector<double> numbersOf(const TextArray& array);

/// Throws for a version before 7, which is another format in the same syntax.
void checkVersion(std::int64_t version);

} // namespace spherefit::model::fbx
