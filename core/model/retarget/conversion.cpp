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

/// A bone runs from a joint to one below it. In the upper one's space no pose changes its direction.
BoneComparison compareBones(const Model& model, const ClipFile& clipFile, const Matching& matching) {
    const double leastCosine = std::cos(glm::radians(30.0));
    const std::vector<std::optional<std::size_t>> above = pairsAbove(matching.pairs, model);
    BoneComparison bones;
    for (std::size_t pair = 0; pair < above.size(); ++pair) {
        if (!above[pair] || !matching.isJoint[pair] || !matching.isJoint[*above[pair]]) continue;
        const NodePair& upper = matching.pairs[*above[pair]];
        const NodePair& lower = matching.pairs[pair];
        const glm::dvec4 own = model.nodes[lower.own].rest[3] - model.nodes[upper.own].rest[3];
        const glm::dvec4 theirs = clipFile.nodes[lower.theirs].rest[3] - clipFile.nodes[upper.theirs].rest[3];
        const double ratio = glm::length(own) / glm::length(theirs);
        if (glm::length(own) < 1e-3 * model.bounds.radius() || !std::isnormal(ratio)) continue;
        bones.ratios.push_back(ratio);
        if (glm::dot(glm::normalize(safeInverse(model.nodes[upper.own].rest) * own),
                     glm::normalize(safeInverse(clipFile.nodes[upper.theirs].rest) * theirs)) < leastCosine)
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

double scaleOf(const Node& node) {
    return std::cbrt(std::abs(glm::determinant(glm::dmat3(node.rest))));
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
    double unit = measured;
    if (model.metresPerUnit && clipFile.metresPerUnit) {
        const double stated = *clipFile.metresPerUnit / *model.metresPerUnit;
        if (!bonesTell || isWithin(1e-3, stated, measured)) unit = stated;
    }

    const double turn = model.zIsUp == clipFile.zIsUp ? 0.0 : model.zIsUp ? 1.0 : -1.0;
    conversion.space =
        glm::rotate(glm::scale(glm::dmat4(1.0), glm::dvec3(unit)), turn * std::numbers::pi / 2.0, {1.0, 0.0, 0.0});

    const bool hasJoints = std::ranges::count(matching.isJoint, true) > 0;
    std::vector<double> scales;
    for (std::size_t pair = 0; pair < matching.pairs.size(); ++pair) {
        const auto [own, theirs] = matching.pairs[pair];
        const double scale = scaleOf(model.nodes[own]) / (unit * scaleOf(clipFile.nodes[theirs]));
        if (matching.isJoint[pair] == hasJoints && std::isnormal(scale)) scales.push_back(scale);
    }
    if (const double scale = medianOr(scales, 1.0); !isWithin(1e-4, scale, 1.0)) conversion.nodeScale = scale;
    return conversion;
}

} // namespace spherefit::model
