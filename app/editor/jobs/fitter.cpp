#include "editor/jobs/fitter.hpp"

#include <QElapsedTimer>

#include "authoring/files/spec_file.hpp"
#include "authoring/parts/zoning.hpp"
#include "editor/document/edits.hpp"
#include "editor/text/messages.hpp"

namespace spherefit::editor {
namespace {

/// Without what a fit neither reads nor needs to replace.
Spec shapesOf(Spec spec) {
    for (PartSpec& part : spec.parts) {
        part.name.clear();
        part.color = {};
        part.zone = std::to_string(authoring::zoneIndexOf(spec, part));
        part.properties = {};
        for (SphereSpec& sphere : part.spheres) {
            SphereSpec bare{.locked = sphere.locked, .tag = sphere.tag};
            copyGeometry(sphere, bare);
            sphere = bare;
        }
    }
    spec.zones.clear();
    spec.unknownKeys.clear();
    return spec;
}

/// A part that the fit's layout made has no tag yet.
PartSpec* partLike(const PartSpec& fitted, Spec& spec) {
    const auto found = std::ranges::find_if(
        spec.parts, [&](const PartSpec& part) { return part.tag == fitted.tag && part.node == fitted.node; });
    return found != spec.parts.end() ? &*found : nullptr;
}

/// Takes the fit's spheres alone, so that what was typed meanwhile stays.
void takeFit(PartSpec& part, const PartSpec& fitted, bool isRefined) {
    if (isRefined) {
        for (std::size_t index = 0; index < part.spheres.size(); ++index)
            copyGeometry(fitted.spheres[index], part.spheres[index]);
        return;
    }
    std::erase_if(part.spheres, [&](const SphereSpec& sphere) {
        const bool stays = sphere.tag != 0 && std::ranges::count(fitted.spheres, sphere.tag, &SphereSpec::tag) > 0;
        return !authoring::isKeptByFit(sphere) && !stays;
    });
    std::ranges::copy_if(fitted.spheres, std::back_inserter(part.spheres),
                         [](const SphereSpec& sphere) { return sphere.tag == 0; });
}

std::vector<fit::PartShape> movedShapesOf(const authoring::Fitted& fitted) {
    std::vector<fit::PartShape> shapes;
    for (const std::size_t index : fitted.parts)
        for (const PartSpec& part = fitted.spec.parts[index]; const SphereSpec& shape : part.spheres)
            if (!authoring::isKeptByFit(shape)) shapes.push_back({PartSpace(part).inModel(shape), index});
    return shapes;
}

} // namespace

Fitter::Fitter(Document& document, Notices& notices) : document_(document), notices_(notices) {
    connect(&document, &Document::specChanged, this, [this] {
        if (isRunning() && shapesOf(document_.spec()) != fittedShapes_) cancel();
    });
    connect(&document, &Document::assetChanged, this, &Fitter::cancel);
    connect(&document, &Document::wasReset, this, [this] {
        cancel();
        seed_ = 0;
        choices_.suit(document_.spec(), document_.asset()->model);
        choices_.symmetric = document_.asset()->symmetry.holds();
        emit choicesChanged();
    });
}

void Fitter::setChoices(const FitChoices& choices) {
    choices_ = choices;
    curve_.followChoices();
    emit choicesChanged();
}

void Fitter::take(const authoring::FitRecipe& recipe) {
    using authoring::MirrorChoice;
    FitChoices choices = choices_;
    choices.take(recipe);
    if (recipe.mirror == MirrorChoice::Auto) choices.symmetric = document_.asset()->symmetry.holds();
    for (const auto& [choice, axis] : {std::pair(MirrorChoice::X, model::Axis::X),
                                       {MirrorChoice::Y, model::Axis::Y},
                                       {MirrorChoice::Z, model::Axis::Z}})
        if (recipe.mirror == choice && axis != document_.mirrorPlane().axis && document_.hasModel())
            chooseMirrorAxis(document_, axis);

    Selection parts;
    for (const std::string& name : recipe.parts)
        for (const std::size_t part : authoring::partsNamed(document_.spec(), name))
            parts.push_back(document_.spec().parts[part].tag);
    choices.selectedOnly = !parts.empty();
    if (!parts.empty()) document_.select(std::move(parts));
    setChoices(choices);
}

void Fitter::recallLastFit() {
    try {
        if (const std::optional<authoring::FitRecipe> recipe = authoring::lastFitOf(document_.spec())) take(*recipe);
    } catch (const authoring::SpecReadError&) {
        notices_.post(Notice::Topic::Fit, warningOf(Text::tr("The settings of the last fit cannot be read.")));
    }
}

bool Fitter::hasSubject() const {
    return !document_.asset()->model.triangles.empty() &&
           !(choices_.selectedOnly && document_.draft().selection.empty());
}

Fitter::Order Fitter::orderFor(bool refine) {
    Order order{choices_.recipeFor(document_), choices_.requestFor(document_)};
    order.recipe.refine = order.request.refine = refine;
    order.recipe.settings.seed = seed_ + 1;
    order.request.settings = order.recipe.settings;
    if (refine) order.request.settings.agreement.reset();
    // Shapes that were placed freely are not forced onto their bones.
    if (refine && !authoring::hasSkeletonLayout(document_.spec()))
        order.recipe.layout = order.request.layout = authoring::LayoutChoice::Free;
    fittedShapes_ = shapesOf(document_.spec());
    fittedParts_ = order.request.parts;
    progress_ = 0.0F;
    return order;
}

void Fitter::start(bool refine) {
    document_.finishTyping();
    if (!canStart()) return;
    run(orderFor(refine), true);
    ++seed_; // Pressing again offers another fit.
    emit started();
}

void Fitter::tryBudget(std::size_t spheres) {
    document_.finishTyping();
    if (!hasSubject() || (trial_ && spheres == choices_.spheres)) return;
    trial_ = {trial_ ? trial_->before : choices_};
    FitChoices choices = choices_;
    choices.setLayout(authoring::LayoutChoice::Free);
    choices.spheres = spheres;
    choices.seeksAgreement = false;
    setChoices(choices);
    // A curve of other parts than the spec has now would name the wrong ones.
    if (!curve_.points().empty() && curve_.isOfThisSpec()) preview_ = curve_.pointFor(spheres).shapes;
    run(orderFor(false), false);
}

void Fitter::keepBudget() {
    const std::optional<Trial> trial = std::exchange(trial_, std::nullopt);
    if (!trial) return;
    ++seed_;
    if (trial->result) land(trial->result->first, trial->result->second);
    emit stateChanged();
    emit started();
}

void Fitter::run(const Order& order, bool isWatched) {
    notices_.dismiss(Notice::Topic::Fit);
    const auto work = [this, asset = document_.asset(), spec = document_.spec(), order,
                       isWatched](const Job::Link& link) -> Job::Step {
        QElapsedTimer sinceShown;
        const auto show = [&](float share, const fit::ShapesSoFar& spheres) {
            if (sinceShown.isValid() && sinceShown.elapsed() <= 30) return;
            sinceShown.start();
            link.send([this, share, isWatched, shown = spheres()] {
                progress_ = share;
                if (isWatched) preview_ = shown;
                emit stateChanged();
            });
        };
        return
            [this, result = operations::fitShapes(spec, asset->model, order.recipe, {order.request}, show, link.stop()),
             order] { arrive(result, order); };
    };
    fitting_.start(work, [this](const std::exception_ptr& error) {
        preview_.clear();
        notices_.post(Notice::Topic::Fit, {describe(error), true});
        emit stateChanged();
    });
    emit stateChanged();
}

void Fitter::arrive(const operations::FitResult& result, const Order& order) {
    if (!trial_) return land(result, order);
    trial_->result = {result, order};
    preview_ = movedShapesOf(result.fitted);
    progress_ = 1.0F;
    emit stateChanged();
}

void Fitter::land(const operations::FitResult& result, const Order& order) {
    const authoring::Fitted& fitted = result.fitted;
    const authoring::FitRequest& request = order.request;
    preview_.clear();
    document_.finishTyping();
    document_.edit(
        request.refine ? Text::tr("Refine") : Text::tr("Auto-fit"),
        [&](Draft& draft) {
            // The parts stay selected when their spheres are replaced, ready for another try.
            if (!request.refine && !request.parts.empty()) {
                draft.selection.clear();
                for (const std::size_t part : request.parts) draft.selection.push_back(draft.spec.parts[part].tag);
            }
            const bool isHandMade = order.recipe.leavesHandWorkOf(draft.spec);
            operations::layOutParts(draft.spec, document_.asset()->model, request);
            for (const std::size_t part : fitted.parts)
                if (PartSpec* own = partLike(fitted.spec.parts[part], draft.spec))
                    takeFit(*own, fitted.spec.parts[part], request.refine);
            authoring::rememberFit(draft.spec, order.recipe, isHandMade);
        },
        Document::Mirroring::Off);
    if (!result.notes.empty()) notices_.post(Notice::Topic::Fit, noticeOf(result.notes));
    emit landed();
    emit stateChanged();
}

void Fitter::cancel() {
    if (!isRunning()) return;
    fitting_.cancel();
    if (const std::optional<Trial> trial = std::exchange(trial_, std::nullopt)) setChoices(trial->before);
    preview_.clear();
    emit stateChanged();
}

bool Fitter::replaces(const PlacedShape& sphere) const {
    return !preview_.empty() && !authoring::isKeptByFit(document_.draft().at(sphere)) &&
           (fittedParts_.empty() || std::ranges::count(fittedParts_, sphere.part) > 0);
}

} // namespace spherefit::editor
