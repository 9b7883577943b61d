#include "operations/fit.hpp"

#include "authoring/motion/moments.hpp"
#include "authoring/motion/windows.hpp"
#include "authoring/parts/binding.hpp"
#include "authoring/parts/bone_parts.hpp"
#include "authoring/parts/new_spec.hpp"
#include "authoring/place/second_shapes.hpp"
#include "model/text.hpp"

namespace spherefit::operations {
namespace {

Message textOf(const authoring::SwivelFault& fault, const std::string& part) {
    switch (fault.kind) {
        case authoring::SwivelFault::Kind::Unreadable:
            return Message::tr(
                       "The swivel of %1 is left out: it needs a pivot, an axis that is not 0, and a rising range "
                       "within 360 degrees of 0.")
                .arg(part);
        case authoring::SwivelFault::Kind::NoNode:
            return Message::tr("The swivel of %1 is left out: the part has no node in the model.").arg(part);
        case authoring::SwivelFault::Kind::LostRider:
            return Message::tr("The swivel of %1 has a rider that is not in the model: %2.").arg(part, fault.rider);
    }
    return {};
}

/// For each part of `now`, the one of `old` that moves most like it.
std::vector<std::size_t> formerPartsOf(const Spec& now, const Spec& old, const model::Model& model) {
    const authoring::Binding before = authoring::bind(old, model);
    std::vector<std::size_t> former;
    for (const std::vector<model::Index>& meshes : authoring::bind(now, model).meshesOfPart)
        former.push_back(meshes.empty() ? 0 : before.partOfMesh[meshes.front()].value_or(0));
    return former;
}

/// Of the parts that had shapes of their own, and so may be in a game.
Notes notesOnNewNames(const Spec& now, const Spec& old) {
    std::vector<Message> renamed;
    for (const PartSpec& part : old.parts)
        if (const auto heir = std::ranges::find(now.parts, part.node, &PartSpec::node);
            heir != now.parts.end() && heir->name != part.name && !authoring::hasUntouchedDefault(part))
            renamed.emplace_back(part.name + " → " + heir->name);
    if (renamed.empty()) return {};
    return {warning(
        Message::tr("Parts have new names, which your game may ask for: %1.").arg(Message::joined(renamed, ", ")))};
}

} // namespace

void layOutParts(Spec& spec, const model::Model& model, const authoring::FitRequest& request) {
    if (request.refine || !request.parts.empty() || authoring::hasSkeletonLayout(spec)) return;
    if (request.layout == authoring::LayoutChoice::Skeleton)
        authoring::foldIntoMainBones(spec, model, request.language);
    else
        authoring::foldHelperJoints(spec, model);
}

FitResult fitShapes(const Spec& spec, const model::Model& model, const authoring::FitRecipe& recipe,
                    const authoring::PreparedFit& prepared, const fit::Observer& observer, model::StopToken stop) {
    const authoring::FitRequest& request = prepared.request;
    Spec laidOut = spec;
    const authoring::UnplacedSecondShapes waiting(laidOut, model);
    layOutParts(laidOut, model, request);
    const std::vector<std::size_t> former =
        laidOut == spec ? std::vector<std::size_t>() : formerPartsOf(laidOut, spec, model);
    const auto observeInSpec = [&](float share, const fit::ShapesSoFar& soFar) {
        if (!observer) return;
        observer(share, [&] {
            std::vector<fit::PartShape> shapes = soFar();
            for (fit::PartShape& shape : shapes) shape.part = former.empty() ? shape.part : former[shape.part];
            return shapes;
        });
    };
    FitResult result{authoring::autoFit(model, std::move(laidOut), request, observeInSpec, stop)};
    authoring::Fitted& fitted = result.fitted;
    waiting.putBack(fitted.spec, stop);
    authoring::rememberFit(fitted.spec, recipe, recipe.leavesHandWorkOf(spec));

    Notes& notes = result.notes;
    if (!former.empty()) notes += notesOnNewNames(fitted.spec, spec);
    result.reachesAgreement = fitted.score.agreement >= request.settings.agreement.value_or(0.0);
    if (!result.reachesAgreement)
        notes.push_back(warning(Message::tr("Even %1 spheres reach only %2 agreement.")
                                    .arg(fitted.spheres, Message::percent(fitted.score.agreement))));
    if (!fitted.bareGear.empty())
        notes.push_back(warning(Message::tr("The body comes first, and the budget leaves this gear bare: %1.")
                                    .arg(namesOfParts(fitted.spec, fitted.bareGear))));
    if (!fitted.gearPastGapLimit.empty())
        notes.push_back(warning(Message::tr("The budget is too small to hold this gear to the gap limit: %1.")
                                    .arg(namesOfParts(fitted.spec, fitted.gearPastGapLimit))));
    if (!prepared.missingClips.empty())
        notes.push_back(warning(Message::tr("It is fitted without these clips, which it lacks: %1.")
                                    .arg(model::listOfNames(prepared.missingClips))));
    if (!prepared.missingParts.empty())
        notes.push_back(warning(Message::tr("It is fitted without these parts, which it lacks: %1.")
                                    .arg(model::listOfNames(prepared.missingParts))));
    if (!fitted.unproved.empty())
        notes.push_back(warning(Message::tr("Cover does not hold in the clip %1: a joint is scaled to nothing there, "
                                            "or all of a part's spheres are locked.")
                                    .arg(authoring::Clips(model, fitted.spec).nameOf(fitted.unproved[0].clip))));
    else if (request.settings.mode == fit::Mode::Cover && !request.moments.empty())
        notes.push_back(
            {Message::tr("Cover is proved for the rest pose and %1 sampled poses. Between them a surface may peek out.")
                 .arg(request.moments.size())});
    notes += notesOnMotion(fitted.spec, model, request.moments);
    if (fitted.weakPoints > 0 && !request.refine)
        notes.push_back({Message::tr("The fit kept %n weak points: shapes with a zone or properties of their own.",
                                     "The fit kept %n weak point: a shape with a zone or properties of its own.",
                                     static_cast<int>(fitted.weakPoints))});
    return result;
}

Notes notesOnMotion(const Spec& spec, const model::Model& model, std::span<const model::Moment> moments) {
    Notes notes = warnings(authoring::notesOnWindows(spec, model));
    for (const authoring::SwivelFault& fault : authoring::faultsOfSwivels(spec, model))
        notes.push_back(warning(textOf(fault, spec.parts[fault.part].name)));
    const authoring::Clips clips(model, spec);
    for (const auto& [part, clip] : authoring::partsMovedApart(spec, model, moments))
        notes.push_back(warning(
            Message::tr(
                "The clip %1 moves the meshes of the merged part %2 apart, and its spheres cannot follow them all.")
                .arg(clips.nameOf(clip), spec.parts[part].name)));
    return notes;
}

} // namespace spherefit::operations
