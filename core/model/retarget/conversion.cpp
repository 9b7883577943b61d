#include "model/retarget/conversion.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <numbers>

#include "model/text.hpp"
#include "spherefit/part_space.hpp"

namespace spherefit::model {
namespace {

/// Fewer may as well be posed as be different.
constexpr std::size_t leastTellingBones = 3;

struct BoneComparison {
    std::vector<double> ratios; ///< Of the model's lengths to the file's.
    std::vector<std::string> askew;
};

double scaleOf(const Node& node) {
    return std::cbrt(std::abs(glm::determinant(glm::dmat3(node.rest))));
}

glm::dvec4 offsetFrom(const Node& upper, const Node& lower) {
    return safeInverse(upper.rest) * glm::dvec4(lower.rest[3] - upper.rest[3]);
}

/// A bone runs from a joint to one below it. In the upper one's space no rotation or scale changes it.
BoneComparison compareBones(const Model& model, const ClipFile& clipFile, const Matching& matching) {
    const double leastCosine = std::cos(glm::radians(30.0));
    const std::vector<std::optional<std::size_t>> above = pairsAbove(matching.pairs, model);
    BoneComparison bones;
    for (std::size_t pair = 0; pair < above.size(); ++pair) {
        if (!above[pair] || !matching.isJoint[pair] || !matching.isJoint[*above[pair]]) continue;
        const NodePair& upper = matching.pairs[*above[pair]];
        const NodePair& lower = matching.pairs[pair];
        const glm::dvec4 own = offsetFrom(model.nodes[upper.own], model.nodes[lower.own]);
        const glm::dvec4 theirs = offsetFrom(clipFile.nodes[upper.theirs], clipFile.nodes[lower.theirs]);
        const double ratio = glm::length(own) / glm::length(theirs);
        const bool isStub = glm::length(own) * scaleOf(model.nodes[upper.own]) < 1e-3 * model.bounds.radius();
        if (isStub || !std::isnormal(ratio)) continue;
        bones.ratios.push_back(ratio);
        if (glm::dot(glm::normalize(own), glm::normalize(theirs)) < leastCosine)
            bones.askew.push_back(model.nodes[upper.own].name);
    }
    std::erase(bones.askew, "");
    return bones;
}

double medianOr(std::vector<double> numbers, double otherwise) {
    std::ranges::sort(numbers);
    return numbers.empty() ? otherwise : numbers[numbers.size() / 2];
}

bool isWithin(double share, double a, double b) {
    return std::abs(a - b) <= share * std::min(a, b);
}

/// How many times as large as the file's the model's joints are scaled, or its nodes if it has no joints.
double scaleRatio(const Model& model, const ClipFile& clipFile, const Matching& matching) {
    const bool hasJoints = std::ranges::count(matching.isJoint, true) > 0;
    std::vector<double> ratios;
    for (std::size_t pair = 0; pair < matching.pairs.size(); ++pair) {
        const auto [own, theirs] = matching.pairs[pair];
        const double ratio = scaleOf(model.nodes[own]) / scaleOf(clipFile.nodes[theirs]);
        if (matching.isJoint[pair] == hasJoints && std::isnormal(ratio)) ratios.push_back(ratio);
    }
    return medianOr(ratios, 1.0);
}

} // namespace

Conversion findConversion(const Model& model, const ClipFile& clipFile, const Matching& matching) {
    const BoneComparison bones = compareBones(model, clipFile, matching);
    const bool bonesTell = bones.ratios.size() >= leastTellingBones;
    if (bonesTell && 2 * bones.askew.size() > bones.ratios.size())
        throw ImportError(ImportError::Kind::OtherJointAxes, clipFile.file, listOfNames(bones.askew));

    Conversion conversion;
    const double measured = medianOr(bones.ratios, 1.0);
    const std::size_t alike =
        std::ranges::count_if(bones.ratios, [&](double ratio) { return isWithin(0.02, ratio, measured); });
    conversion.hasOtherProportions = bonesTell && 4 * alike < 3 * bones.ratios.size();
    const double scale = scaleRatio(model, clipFile, matching);
    double unit = bones.ratios.empty() ? 1.0 : measured * scale;
    if (model.metresPerUnit && clipFile.metresPerUnit) {
        const double stated = *clipFile.metresPerUnit / *model.metresPerUnit;
        if (!bonesTell || isWithin(1e-3, stated, unit)) unit = stated;
    }

    const double turn = model.zIsUp == clipFile.zIsUp ? 0.0 : model.zIsUp ? 1.0 : -1.0;
    conversion.space =
        glm::rotate(glm::scale(glm::dmat4(1.0), glm::dvec3(unit)), turn * std::numbers::pi / 2.0, {1.0, 0.0, 0.0});

    if (!isWithin(1e-4, scale, unit)) conversion.nodeScale = scale / unit;
    return conversion;
}

} // namespace spherefit::model
