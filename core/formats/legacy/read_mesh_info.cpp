// The XML form: MeshInfo / MeshPart / BoundingParts / BoundingPart.
#include <algorithm>
#include <cmath>
#include <pugixml.hpp>

#include "formats/legacy/legacy.hpp"
#include "model/text.hpp"

namespace spherefit::formats {
namespace {

/// Whatever its case and namespace.
template <typename NodeOrAttribute>
bool isCalled(const NodeOrAttribute& item, std::string_view lowerCaseName) {
    const std::string_view name = item.name();
    return model::lowerAscii(std::string(name.substr(name.find(':') + 1))) == lowerCaseName;
}

std::optional<std::string_view> findAttribute(const pugi::xml_node& element, std::string_view name) {
    for (const pugi::xml_attribute& attribute : element.attributes())
        if (isCalled(attribute, name)) return attribute.value();
    return std::nullopt;
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t\n") + 1);
}

std::optional<float> parseWithEitherSeparator(std::string_view text) {
    std::string digits(trimmed(text));
    std::ranges::replace(digits, ',', '.');
    if (digits.ends_with('f') || digits.ends_with('F')) digits.pop_back();
    return parseFloat(digits);
}

/// True of "1,250", but not of "0,250" or "1,25".
bool mayGroupThousands(std::string_view number) {
    if (number.starts_with('-') || number.starts_with('+')) number.remove_prefix(1);
    const std::size_t comma = number.find(',');
    return comma >= 1 && comma <= 3 && number.size() == comma + 4 && number.front() != '0' &&
           number.find_first_not_of("0123456789,") == std::string_view::npos;
}

class MeshInfoReader {
public:
    explicit MeshInfoReader(std::string_view text) : text_(text) {}

    LegacyModel read() {
        pugi::xml_document document;
        const pugi::xml_parse_result parsed =
            document.load_buffer(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
        if (!parsed) refuse(lineAt(parsed.offset), Message::tr("This is not valid XML: %1").arg(parsed.description()));
        const auto isRoot = [](const pugi::xml_node& node) { return isCalled(node, "meshinfo"); };
        const pugi::xml_node root = document.find_node(isRoot);
        if (!root) refuse(0, unknownFormat, LegacyError::Kind::Foreign);
        for (pugi::xml_node other = root.next_sibling(); other; other = other.next_sibling())
            if (isRoot(other)) refuse(lineOf(other), severalModels);

        if (const auto scale = findAttribute(root, "scalemodifier"); scale && parseWithEitherSeparator(*scale) != 1.0F)
            model_.scaleModifier = model::toValidUtf8(*scale);
        for (const pugi::xml_node& element : root.children()) {
            if (isCalled(element, "meshpart"))
                readPart(element);
            else
                refuseStraySpheres(element, "<MeshPart>");
        }
        if (doubtfulNumber_ && !sawDecimalComma_) throw LegacyError(*doubtfulNumber_);
        return std::move(model_);
    }

private:
    /// Counts on from the last call, so offsets must not decrease.
    int lineAt(std::ptrdiff_t offset) {
        const std::size_t end = std::clamp(static_cast<std::size_t>(offset), counted_, text_.size());
        line_ += static_cast<int>(std::ranges::count(text_.substr(counted_, end - counted_), '\n'));
        counted_ = end;
        return line_;
    }

    int lineOf(const pugi::xml_node& element) { return lineAt(element.offset_debug()); }

    /// Games keep other data in these files, which is skipped. Spheres in a misspelt element must not be.
    void refuseStraySpheres(const pugi::xml_node& element, const std::string& expected) {
        const auto isSphere = [](const pugi::xml_node& node) { return isCalled(node, "boundingpart"); };
        if (isSphere(element) || element.find_node(isSphere)) refuseElement(element, expected);
    }

    [[noreturn]] void refuseElement(const pugi::xml_node& element, const std::string& expected) {
        refuseSyntax(lineOf(element), "<" + std::string(element.name()) + ">", expected);
    }

    std::string_view required(const pugi::xml_node& element, std::string_view name) {
        const std::optional<std::string_view> value = findAttribute(element, name);
        if (!value) refuse(lineOf(element), Message::tr("The attribute “%1” is missing.").arg(std::string(name)));
        return *value;
    }

    float number(const pugi::xml_node& element, std::string_view name) {
        const std::string_view text = trimmed(required(element, name));
        const std::optional<float> value = parseWithEitherSeparator(text);
        if (!value) refuse(lineOf(element), notANumber.arg(excerpt(text)));
        if (!mayGroupThousands(text))
            sawDecimalComma_ |= text.find(',') != std::string_view::npos;
        else if (!doubtfulNumber_)
            doubtfulNumber_ =
                Failure({}, Message::tr("The comma in %1 could mark decimals or thousands.").arg(excerpt(text)),
                        lineOf(element));
        return *value;
    }

    std::optional<Color> color(const pugi::xml_node& element) {
        const auto has = [&](std::string_view name) { return findAttribute(element, name).has_value(); };
        if (!has("color.bounds.r") && !has("color.bounds.g") && !has("color.bounds.b")) return std::nullopt;
        const auto channel = [&](std::string_view name) {
            const std::string_view text = required(element, name);
            const float value = parseWithEitherSeparator(text).value_or(-1.0F);
            if (value < 0.0F || value > 255.0F || value != std::round(value))
                refuse(lineOf(element), notAColor.arg(excerpt(text)));
            return static_cast<std::uint8_t>(value);
        };
        return Color{channel("color.bounds.r"), channel("color.bounds.g"), channel("color.bounds.b")};
    }

    void readSphere(const pugi::xml_node& element) {
        if (element.type() != pugi::node_element) return;
        if (!isCalled(element, "boundingpart")) refuseElement(element, "<BoundingPart>");
        checkLimits(model_.parts.size(), ++spheres_, lineOf(element));
        const glm::vec4 subdivision{number(element, "x"), number(element, "y"), number(element, "z"),
                                    number(element, "w")};
        if (subdivision.w <= 0.0F) refuse(lineOf(element), notPositive.arg(excerpt(required(element, "w"))));
        model_.parts.back().spheres.push_back({.subdivision = subdivision});
        for (const pugi::xml_node& child : element.children()) refuseStraySpheres(child, "</BoundingPart>");
    }

    void readPart(const pugi::xml_node& element) {
        checkLimits(model_.parts.size() + 1, spheres_, lineOf(element));
        model_.parts.push_back(
            {.name = model::toValidUtf8(required(element, "id")), .color = color(element), .line = lineOf(element)});
        for (const pugi::xml_node& child : element.children()) {
            if (isCalled(child, "boundingparts"))
                for (const pugi::xml_node& sphere : child.children()) readSphere(sphere);
            else
                refuseStraySpheres(child, "<BoundingParts>");
        }
    }

    std::string_view text_;
    std::size_t counted_ = 0;
    int line_ = 1;
    LegacyModel model_;
    std::size_t spheres_ = 0;
    std::optional<Failure> doubtfulNumber_;
    bool sawDecimalComma_ = false;
};

} // namespace

LegacyModel readMeshInfo(std::string_view text) {
    return MeshInfoReader(text).read();
}

} // namespace spherefit::formats
