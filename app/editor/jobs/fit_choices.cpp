#include "editor/jobs/fit_choices.hpp"

#include <algorithm>

#include "authoring/anatomy/anatomy.hpp"
#include "authoring/motion/moments.hpp"
#include "editor/text/text.hpp"

namespace spherefit::editor {

using authoring::FitRecipe;
using authoring::MirrorChoice;
using authoring::PlaceWords;

void FitChoices::setLayout(authoring::LayoutChoice chosen) {
    if (std::exchange(layout, chosen) != chosen) limitsGap = chosen == authoring::LayoutChoice::Free;
}

void FitChoices::suit(const Spec& spec, const model::Model& model) {
    const FitRecipe recipe = authoring::usualRecipe(spec, model);
    const fit::Settings& usual = recipe.settings;
    isOfCreature = authoring::isCreature(model);
    setLayout(recipe.layout);
    if (std::exchange(shapes, usual.shapes) != usual.shapes) spheres = usual.spheres;
    selectedOnly = false;
    tickedClips.clear();
    if (poses == FitPoses::TickedClips) poses = FitPoses::AllClips;
}

void FitChoices::take(const FitRecipe& recipe) {
    const fit::Settings& settings = recipe.settings;
    layout = isOfCreature ? recipe.layout : authoring::LayoutChoice::Free;
    shapes = settings.shapes;
    mode = settings.mode;
    if (mode == fit::Mode::Match) {
        generosity = settings.generosity;
        limitsGap = settings.maxGap.has_value();
        maxGap = settings.maxGap.value_or(maxGap);
    }
    seeksAgreement = settings.agreement.has_value();
    agreement = settings.agreement.value_or(agreement);
    if (!seeksAgreement) spheres = settings.spheres;
    symmetric = recipe.mirror != MirrorChoice::Off;
    selectedOnly = !recipe.parts.empty();
    tickedClips = recipe.clips.value_or(std::vector<std::string>());
    poses = !recipe.clips ? FitPoses::AllClips : tickedClips.empty() ? FitPoses::RestPose : FitPoses::TickedClips;
    effort = settings.effort;
}

FitRecipe FitChoices::recipe() const {
    FitRecipe recipe{.settings = {.spheres = spheres, .mode = mode, .effort = effort, .shapes = shapes},
                     .mirror = symmetric ? MirrorChoice::Auto : MirrorChoice::Off,
                     .layout = layout};
    if (seeksAgreement && layout == authoring::LayoutChoice::Free) {
        recipe.settings.agreement = agreement;
        recipe.settings.spheres = FitRecipe::mostForAgreement;
    }
    if (mode == fit::Mode::Match) recipe.settings.generosity = generosity;
    if (mode == fit::Mode::Match && limitsGap) recipe.settings.maxGap = maxGap;
    if (poses == FitPoses::RestPose) recipe.clips.emplace();
    if (poses == FitPoses::TickedClips) recipe.clips = tickedClips;
    return recipe;
}

FitRecipe FitChoices::recipeFor(const Document& document) const {
    FitRecipe own = recipe();
    if (symmetric)
        own.mirror = std::array{MirrorChoice::X, MirrorChoice::Y, MirrorChoice::Z}[document.mirrorPlane().coordinate()];
    if (poses == FitPoses::ThisClip) own.clips.emplace();
    if (poses == FitPoses::ThisClip && document.moment())
        own.clips->push_back(document.clips().nameOf(document.moment()->clip));
    for (const std::size_t index : selectedOnly ? document.draft().affectedParts() : std::vector<std::size_t>()) {
        const PartSpec& part = document.spec().parts[index];
        own.parts.push_back(part.node.empty() ? part.name : part.node);
    }
    return own;
}

authoring::FitRequest FitChoices::requestFor(const Document& document) const {
    // The document knows its mirror plane and its selection, and finding them again would be slow or vague.
    FitRecipe own = recipeFor(document);
    own.mirror = MirrorChoice::Off;
    own.parts.clear();
    authoring::FitRequest request = authoring::prepareFit(own, document.spec(), document.asset()->model).request;
    request.settings.spheres = spheres;
    request.settings.agreement.reset();
    request.words = placeWords();
    request.language = userLanguage();
    if (selectedOnly) request.parts = document.draft().affectedParts();
    if (symmetric) request.mirror = document.mirrorPlane();
    return request;
}

PlaceWords placeWords() {
    return {{Text::tr("front").toStdString(), Text::tr("back").toStdString()},
            {Text::tr("upper").toStdString(), Text::tr("lower").toStdString()},
            {Text::tr("left").toStdString(), Text::tr("right").toStdString()},
            {Text::tr("outer").toStdString(), Text::tr("inner").toStdString()},
            Text::tr("middle").toStdString()};
}

} // namespace spherefit::editor
