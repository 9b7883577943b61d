#include "model/import/reader/fbx/record.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace spherefit::model::fbx {

const Record& Record::child(std::string_view childName) const {
    static const Record none;
    const auto found = std::ranges::find(children, childName, &Record::name);
    return found == children.end() ? none : *found;
}

std::string_view Record::text(std::size_t index) const {
    const auto* found = index < values.size() ? std::get_if<std::string_view>(&values[index]) : nullptr;
    return found != nullptr ? *found : std::string_view();
}

std::int64_t Record::integer(std::size_t index) const {
    if (index >= values.size()) return 0;
    if (const auto* whole = std::get_if<std::int64_t>(&values[index])) return *whole;
    const double real = number(index);
    return std::abs(real) < 1e18 ? static_cast<std::int64_t>(real) : 0;
}

double Record::number(std::size_t index) const {
    if (index >= values.size()) return 0.0;
    if (const auto* whole = std::get_if<std::int64_t>(&values[index])) return static_cast<double>(*whole);
    const auto* real = std::get_if<double>(&values[index]);
    return real != nullptr ? *real : 0.0;
}

std::vector<double> Record::numbers() const {
    if (values.empty()) return {};
    if (const auto* packed = std::get_if<PackedArray>(&values[0])) return numbersOf(*packed);
    if (const auto* written = std::get_if<TextArray>(&values[0])) return numbersOf(*written);
    std::vector<double> all;
    for (std::size_t index = 0; index < values.size(); ++index) all.push_back(number(index));
    return all;
}

void checkVersion(std::int64_t version) {
    if (version > 0 && version < 7000)
        refuseAs(ImportError::Kind::OldFbx, fmt::format("{}.{}", version / 1000, version / 100 % 10));
}

} // namespace spherefit::model::fbx
