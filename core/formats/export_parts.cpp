#include "formats/export_parts.hpp"

#include <algorithm>
#include <cmath>

#include "model/text.hpp"

namespace spherefit::formats {
namespace {

bool isFinite(const glm::vec4& vector) {
    return !glm::any(glm::isnan(vector)) && !glm::any(glm::isinf(vector));
}

bool fitsFloats(const PartSpec& part) {
    const auto isFiniteInModelSpace = [&](const SphereSpec& sphere) {
        const Sphere placed = inModelSpace(part, sphere);
        return isFinite({placed.center, placed.radius});
    };
    return std::isnormal(part.defaultSphere.radius) && isFinite({part.defaultSphere.center, 0.0F}) &&
           isFinite(part.boneTransform[3]) && std::ranges::all_of(part.spheres, isFiniteInModelSpace);
}

std::optional<ExportWarning::Kind> lossOf(Feature feature, const PartSpec& part) {
    using Kind = ExportWarning::Kind;
    const auto anySphere = [&](auto test) { return std::ranges::any_of(part.spheres, test); };
    const auto hasProperties = [](const auto& owner) { return !owner.properties.values.empty(); };
    const auto hasName = [](const SphereSpec& sphere) { return !sphere.name.empty(); };
    const auto hasColor = [&](const SphereSpec& sphere) { return sphere.color && *sphere.color != part.color; };
    const auto when = [](bool used, Kind kind) { return used ? std::optional(kind) : std::nullopt; };
    switch (feature) {
        case Feature::Properties: return when(hasProperties(part) || anySphere(hasProperties), Kind::PropertiesLeftOut);
        case Feature::SphereNames: return when(anySphere(hasName), Kind::SphereNamesLeftOut);
        case Feature::SphereColors: return when(anySphere(hasColor), Kind::SphereColorsLeftOut);
        case Feature::Merging: return when(!part.sources.empty() || part.node.empty(), Kind::MergedPart);
    }
    return std::nullopt;
}

} // namespace

Spec prepare(const Spec& spec, float scale, std::vector<ExportWarning>& warnings) {
    if (!(scale > 0.0F && std::isfinite(scale))) throw ExportError(ExportError::Kind::BadScale);
    Spec scaled = spec;
    for (PartSpec& part : scaled.parts) {
        if (!part.enabled) {
            warnings.push_back({ExportWarning::Kind::DisabledPartLeftOut, part.name});
            part.spheres.clear();
        }
        part.defaultSphere = {part.defaultSphere.center * scale, part.defaultSphere.radius * scale};
        part.boneTransform[3] *= glm::vec4(scale, scale, scale, 1.0F);
        if (!fitsFloats(part)) throw ExportError(ExportError::Kind::OutOfRange, part.name);
    }
    return scaled;
}

Sphere inModelSpace(const PartSpec& part, const SphereSpec& sphere) {
    return transform(resolve(part.defaultSphere, sphere.subdivision), part.boneTransform);
}

void warnOfLacking(std::initializer_list<Feature> features, const Spec& spec, std::vector<ExportWarning>& warnings) {
    for (const PartSpec& part : spec.parts)
        for (const Feature feature : features)
            if (const auto kind = lossOf(feature, part); kind && part.enabled) warnings.push_back({*kind, part.name});
}

std::string modelName(const Spec& spec) {
    const std::string name = model::toUtf8(model::toPath(model::toValidUtf8(spec.model)).stem());
    return name.empty() ? "Model" : name;
}

} // namespace spherefit::formats
