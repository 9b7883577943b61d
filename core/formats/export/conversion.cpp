#include "formats/export/conversion.hpp"

#include <cmath>

#include "model/finite.hpp"
#include "model/text.hpp"

namespace spherefit::formats {
namespace {

glm::dmat3 turnAbout(int axis, double degrees) {
    const auto exact = [&](double value) { return std::fmod(degrees, 90.0) == 0.0 ? std::round(value) : value; };
    const double angle = glm::radians(std::fmod(degrees, 360.0));
    const int from = (axis + 1) % 3;
    const int to = (axis + 2) % 3;
    glm::dmat3 turn(1.0);
    turn[from][from] = turn[to][to] = exact(std::cos(angle));
    turn[from][to] = exact(std::sin(angle));
    turn[to][from] = -turn[from][to];
    return turn;
}

/// Nothing for a matrix that mirrors.
std::optional<glm::vec3> quarterTurnsOf(const glm::mat3& turn) {
    constexpr std::array quarters{0.0F, -90.0F, 90.0F, 180.0F};
    for (const float z : quarters)
        for (const float y : quarters)
            for (const float x : quarters)
                if (turnBy({x, y, z}) == turn) return glm::vec3(x, y, z);
    return std::nullopt;
}

Conversion conversionBy(const EngineImport& engine, const Spec& spec, const model::Model* model,
                        std::vector<ExportWarning>& warnings) {
    using Reason = Conversion::Reason;
    if (engine.ofFbx == Reason::MetresAndYUp && modelExtension(spec) != ".fbx") return {.reason = Reason::KeptByImport};
    if (engine.ofFbx != Reason::MetresAndYUp || model == nullptr) return {.reason = engine.ofFbx};
    const bool isLeftHanded = glm::determinant(model->toYUp) < 0.0F;
    if (isLeftHanded) warn(warnings, ExportWarning::Kind::LeftHandedModel);
    const glm::mat3 unmirrored = glm::mat3(isLeftHanded ? -1 : 1, 0, 0, 0, 1, 0, 0, 0, 1) * model->toYUp;
    return {static_cast<float>(model->metresPerUnit.value_or(1.0)),
            quarterTurnsOf(unmirrored).value_or(glm::vec3(0.0F)), Reason::MetresAndYUp};
}

} // namespace

glm::mat4 GameSpace::ofNode(glm::mat4 rest) const {
    rest = betweenNodes(rest);
    return turning == Turning::TopNodes && turn != glm::mat3(1.0F) ? glm::mat4(turn) * rest : rest;
}

glm::mat4 GameSpace::betweenNodes(glm::mat4 transform) const {
    transform[3] *= glm::vec4(scale, scale, scale, 1.0F);
    if (turning == Turning::TopNodes || turn == glm::mat3(1.0F)) return transform;
    return glm::mat4(turn) * transform * glm::mat4(glm::transpose(turn));
}

glm::vec3 GameSpace::inNode(const glm::vec3& point) const {
    return turning == Turning::TopNodes || turn == glm::mat3(1.0F) ? point * scale : turn * point * scale;
}

glm::vec3 GameSpace::ofPercentages(const glm::vec3& shares) const {
    return turning == Turning::TopNodes || turn == glm::mat3(1.0F) ? shares : 0.5F + turn * (shares - 0.5F);
}

glm::quat GameSpace::ofRotation(const glm::quat& rotation) const {
    return turning == Turning::TopNodes || turn == glm::mat3(1.0F) ? rotation : glm::quat_cast(turn) * rotation;
}

std::string modelExtension(const Spec& spec) {
    return model::extensionOf(model::toPath(model::toValidUtf8(spec.model)));
}

GameSpace gameSpaceFor(const EngineImport& engine, const Spec& spec, const ExportOptions& options,
                       const model::Model* model, Export& result) {
    result.assumed = conversionBy(engine, spec, model, result.warnings);
    const float scale = options.scale.value_or(result.assumed.scale);
    const glm::vec3 rotation = options.rotation.value_or(result.assumed.rotation);
    if (!(scale > 0.0F && std::isfinite(scale))) throw ExportError(Message::tr("The scale must be above 0."));
    if (!model::isFinite(rotation)) throw ExportError(Message::tr("The rotation must be three finite numbers."));
    if (result.assumed.reason == Conversion::Reason::MetresAndYUp && !(options.scale && options.rotation))
        requireModel(spec, model, result.warnings);
    return {scale, turnBy(rotation), engine.turning, engine.bakesColladaRoot && modelExtension(spec) == ".dae"};
}

void requireModel(const Spec& spec, const model::Model* model, std::vector<ExportWarning>& warnings) {
    if (model != nullptr) return;
    if (!spec.model.empty())
        throw ExportError(Message::tr("This export needs the model, and could be wrong without it."),
                          ExportError::Kind::NeedsModel);
    warn(warnings, ExportWarning::Kind::ModelNotAvailable);
}

void refuseAsOutOfRange(const std::string& name) {
    throw ExportError(Message::tr("At this scale the numbers of %1 are too large or too small.").arg(name));
}

glm::mat3 turnBy(const glm::vec3& degrees) {
    return turnAbout(1, degrees.y) * turnAbout(0, degrees.x) * turnAbout(2, degrees.z);
}

} // namespace spherefit::formats
