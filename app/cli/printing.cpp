#include "cli/printing.hpp"

#include <fmt/format.h>

#include "spherefit/spec_version.hpp"

namespace spherefit::cli {

void tell(std::string_view message) {
    std::fputs(fmt::format("spherefit: {}\n", printable(message)).c_str(), stderr);
}

void printJson(const Json& json) {
    fmt::print("{}\n", json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

std::string nameOfShape(const PartSpec& part, std::size_t index) {
    return part.spheres[index].name.empty() ? fmt::format("sphere {}", index + 1) : part.spheres[index].name;
}

Json toJsonShare(double share) {
    return std::round(share * 1e6) / 1e6;
}

Json asJson(const fit::Score& score) {
    return {{"agreement", toJsonShare(score.agreement)},
            {"phantom", toJsonShare(score.phantom)},
            {"missed", toJsonShare(score.missed)}};
}

std::string asText(const fit::Score& score) {
    return fmt::format("agreement {:.1f}%, phantom {:.1f}%, missed {:.1f}%", 100.0 * score.agreement,
                       100.0 * score.phantom, 100.0 * score.missed);
}

std::string countOf(std::size_t count, const Spec& spec) {
    return fmt::format("{} {}{}", count, hasOnlySpheres(spec) ? "sphere" : "shape", count == 1 ? "" : "s");
}

Json toJsonNumber(float value) {
    return std::isfinite(value) ? Json::parse(fmt::format("{}", value)) : Json();
}

Json toJsonList(std::span<const float> values) {
    Json list = Json::array();
    for (const float value : values) list.push_back(toJsonNumber(value));
    return list;
}

std::string printable(std::string_view name) {
    std::string text;
    for (const char character : name) {
        const auto code = static_cast<unsigned char>(character);
        text += code < 0x20 || code == 0x7F ? fmt::format("\\x{:02x}", code) : std::string(1, character);
    }
    return text;
}

} // namespace spherefit::cli
