#include "editor/range/firing_range.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "authoring/judge/random_lines.hpp"
#include "editor/document/zone_edits.hpp"
#include "editor/text/messages.hpp"
#include "editor/text/property_text.hpp"
#include "editor/view/camera.hpp"

namespace spherefit::editor {
namespace {

using glm::dvec3;

constexpr std::size_t mostShots = 50'000;

dvec3 moved(const glm::dmat4& matrix, const dvec3& point) {
    return matrix * glm::dvec4(point, 1.0);
}

} // namespace

dvec3 Flight::at(double distance) const {
    return dvec3(path.from) + glm::normalize(dvec3(path.to) - dvec3(path.from)) * distance;
}

FiringRange::FiringRange(const Document& document) : document_(document) {
    const auto judgeAgain = [this] {
        judged_ = false;
        target_.reset();
        emit shotsChanged();
    };
    connect(&document, &Document::wasReset, this, [this] {
        settings_.bulletRadius = 0.0;
        settings_.speed = roundStep(8.0 * document_.bounds().radius());
        resetTarget();
        removeRival();
        clear();
    });
    connect(&document, &Document::specChanged, this, judgeAgain);
    connect(&document, &Document::poseChanged, this, [this, judgeAgain] {
        judgedSolid_.clear();
        if (rival_ && !rival_->spec) rival_->asset = document_.shape();
        judgeAgain();
    });
    for (const auto signal : {&FiringRange::settingsChanged, &FiringRange::shotsChanged, &FiringRange::rivalChanged})
        connect(this, signal, this, &FiringRange::changed);
}

void FiringRange::setSettings(const RangeSettings& settings) {
    settings_ = settings;
    emit settingsChanged();
}

void FiringRange::setOpen(bool open) {
    if (!open && !flights_.empty()) land(std::exchange(flights_, {}));
    open_ = open;
    emit changed();
}

glm::dmat4 FiringRange::targetWorld() const {
    const glm::dmat4 identity(1.0);
    if (!open_) return identity;
    const dvec3 pivot = document_.bounds().center();
    const glm::dmat4 turned =
        glm::rotate(glm::translate(identity, pivot + targetOffset_), glm::radians(turnedDegrees_), up_);
    return glm::translate(glm::scale(turned, dvec3(settings_.targetScale)), -pivot);
}

void FiringRange::moveTarget(const dvec3& offset) {
    targetOffset_ = offset;
    emit changed();
}

void FiringRange::resetTarget() {
    targetOffset_ = dvec3(0.0);
    turnedDegrees_ = settings_.spinDegrees = 0.0;
    settings_.targetScale = 1.0;
    emit settingsChanged();
}

model::Bounds FiringRange::targetBounds() const {
    model::Bounds bounds = document_.moment() ? document_.shape()->model.bounds : document_.bounds();
    for (const PlacedShape& placed : document_.spheres())
        if (document_.spec().parts[placed.part].enabled)
            for (const Sphere& sphere : placed.shape.hullSpheres()) bounds.add(sphere);
    return bounds;
}

Sphere FiringRange::extent() const {
    model::Bounds own = targetBounds();
    if (opponent_) own.add(Sphere{opponent_->center, 0.6F * opponent_->radius});
    const Sphere placed = transform({own.center(), own.radius()}, targetWorld());
    if (!showsRival()) return placed;
    const model::Bounds& other = rival_->asset->model.bounds;
    const double apart = glm::distance(dvec3(placed.center), dvec3(other.center()) + rival_->offset);
    return {placed.center, std::max(placed.radius, static_cast<float>(apart + 2.0 * other.radius()))};
}

void FiringRange::fire(const model::Cast& aim) {
    const double spread = settings_.burst > 1 ? std::tan(glm::radians(settings_.spreadDegrees)) : 0.0;
    const model::Bounds bounds = targetBounds();
    const Sphere around = transform({bounds.center(), bounds.radius()}, targetWorld());
    for (int round = 0; round < settings_.burst; ++round) {
        const dvec3 direction = glm::normalize(aim.direction + spread * authoring::inDisc(aim.direction, random_));
        const double abreast = glm::dot(dvec3(around.center) - aim.origin, direction);
        const double reach = around.radius + settings_.bulletRadius;
        const double start = std::max(abreast - 2.5 * reach, 0.0);
        const double end = std::max(abreast, start) + 1.5 * reach;
        launch(aim.origin + start * direction, aim.origin + end * direction, 0.06 * round, false);
    }
    advance(0.0);
}

void FiringRange::fireVolley() {
    const model::Bounds box = targetBounds();
    const auto margin = static_cast<float>(settings_.bulletRadius / settings_.targetScale);
    authoring::RandomLines lines({box.low - margin, box.high + margin}, document_.spec().bullets, random_.seed());
    const glm::dmat4 world = targetWorld();
    for (int fired = 0; fired < settings_.volley; ++fired) {
        const model::Cast line = lines.next();
        launch(moved(world, line.origin), moved(world, line.origin + line.length * line.direction),
               static_cast<double>(fired) / settings_.volley, true);
    }
    advance(0.0);
}

void FiringRange::launch(const dvec3& from, const dvec3& to, double delay, bool inVolley) {
    flights_.push_back({{from, to, static_cast<float>(settings_.bulletRadius)}, -delay * settings_.speed, inVolley});
}

void FiringRange::advance(double seconds) {
    turnedDegrees_ = std::fmod(turnedDegrees_ + settings_.spinDegrees * seconds, 360.0);
    std::vector<Flight> arrived;
    if (settings_.speed <= 0.0 || !open_) {
        arrived = std::exchange(flights_, {});
    } else if (!flights_.empty()) {
        BoundingPartList placed = target();
        placed.place(targetWorld());
        const dvec3 middle = moved(targetWorld(), document_.bounds().center());
        std::erase_if(flights_, [&, step = settings_.speed * seconds](const Flight& flight) {
            const double reached = flight.travelled + step;
            if (reached <= 0.0) return false;
            const Bullet sweep{flight.at(std::max(flight.travelled, 0.0)), flight.at(reached), flight.path.radius};
            const bool hasPassed = glm::dot(dvec3(sweep.to) - middle, dvec3(flight.path.to - flight.path.from)) >= 0.0;
            if (!hasPassed && !placed.anyHit(sweep)) return false;
            arrived.push_back(flight);
            return true;
        });
        for (Flight& flight : flights_) flight.travelled += settings_.speed * seconds;
    }
    if (!arrived.empty()) land(arrived);
    emit changed();
}

void FiringRange::land(std::span<const Flight> flights) {
    shots();
    const glm::dmat4 toModel = glm::inverse(targetWorld());
    const model::MeshFilter solid = authoring::solidMeshes(document_.spec(), document_.binding());
    for (const Flight& flight : flights) {
        const Bullet path{moved(toModel, flight.path.from), moved(toModel, flight.path.to),
                          static_cast<float>(flight.path.radius * glm::length(toModel[0]))};
        shots_.push_back({path, flight.inVolley,
                          authoring::judge(path, target(), document_.shape()->caster(), solid, document_.binding())});
    }
    if (shots_.size() > mostShots) shots_.erase(shots_.begin(), shots_.end() - mostShots);
    selectedShot_ = flights.back().inVolley ? std::nullopt : std::optional(shots_.size() - 1);
    emit shotsChanged();
}

void FiringRange::clear() {
    flights_.clear();
    shots_.clear();
    selectedShot_.reset();
    emit shotsChanged();
}

const BoundingPartList& FiringRange::target() const {
    if (!target_) target_.emplace(document_.posedSpec());
    return *target_;
}

const std::vector<Shot>& FiringRange::shots() const {
    if (std::exchange(judged_, true)) return shots_;
    const model::MeshFilter solid = authoring::solidMeshes(document_.spec(), document_.binding());
    std::vector<bool> solidNow;
    for (model::Index mesh = 0; mesh < document_.binding().partOfMesh.size(); ++mesh) solidNow.push_back(solid(mesh));
    const bool sameTriangles = std::exchange(judgedSolid_, solidNow) == solidNow;
    for (Shot& shot : shots_) {
        if (sameTriangles) {
            shot.verdict.onSpheres = target().closestHit(shot.path);
            shot.verdict.compareZones(target().spec(), document_.binding());
        } else {
            shot.verdict =
                authoring::judge(shot.path, target(), document_.shape()->caster(), solid, document_.binding());
        }
    }
    return shots_;
}

Tally FiringRange::tally() const {
    Tally tally{};
    for (const Shot& shot : shots()) ++tally[static_cast<std::size_t>(shot.verdict.outcome())];
    return tally;
}

std::vector<Tally> FiringRange::tallyByPart() const {
    std::vector<Tally> tallies(document_.spec().parts.size());
    for (const Shot& shot : shots()) {
        const std::optional<std::size_t> part =
            shot.verdict.onSpheres ? shot.verdict.onSpheres->partIndex : shot.verdict.struckPart;
        if (part) ++tallies[*part][static_cast<std::size_t>(shot.verdict.outcome())];
    }
    return tallies;
}

QString FiringRange::struckBy(const Shot& shot) const {
    const Spec& spec = target().spec();
    const auto& [onSpheres, onModel, struckPart, isWrongZone] = shot.verdict;
    if (!onSpheres && !onModel) return {};
    if (!onSpheres)
        return toQt(struckPart ? spec.parts[*struckPart].name : document_.asset()->model.meshes[onModel->mesh].name);

    QStringList facts;
    if (!spec.zones.empty()) facts << (onSpheres->zone != nullptr ? toQt(onSpheres->zone->name) : Text::tr("No zone"));
    if (isWrongZone)
        facts.back() =
            Text::tr("%1 instead of %2")
                .arg(facts.back(), nameOfZone(spec, struckPart ? authoring::zoneIndexOf(spec, spec.parts[*struckPart])
                                                               : spec.zones.size()));
    const Properties properties = propertiesOf(spec, *onSpheres->part, *onSpheres->sphere);
    if (const auto damage = properties.values.find(damageKey); damage != properties.values.end())
        facts << Text::tr("damage %1").arg(textOf(damage->second));
    QString shape = toQt(onSpheres->part->name);
    if (const QString own = nameOf(*onSpheres->part, onSpheres->sphereIndex); own != shape) shape += " / " + own;
    return facts.empty() ? shape : facts.join(", ") + " – " + shape;
}

void FiringRange::selectShot(std::optional<std::size_t> shot) {
    selectedShot_ = shot;
    emit shotsChanged();
}

void FiringRange::addRival(AssetPtr asset, std::optional<Spec> spec) {
    const model::Bounds own = document_.bounds();
    const model::Bounds other = asset->model.bounds;
    if (other.empty()) return;
    dvec3 offset = dvec3(own.center()) + targetOffset_ - dvec3(other.center());
    offset.x += 0.55 * (settings_.targetScale * (own.high.x - own.low.x) + (other.high.x - other.low.x));
    rival_ = {std::move(asset), std::move(spec), offset};
    emit rivalChanged();
}

void FiringRange::moveRival(const dvec3& offset) {
    if (rival_) rival_->offset = offset;
    emit changed();
}

void FiringRange::removeRival() {
    rival_.reset();
    emit rivalChanged();
}

Contacts FiringRange::contacts() const {
    Contacts contacts;
    if (!showsRival()) return contacts;
    BoundingPartList own = target();
    BoundingPartList other = rival_->spec ? BoundingPartList(*rival_->spec) : target();
    own.place(targetWorld());
    other.place(glm::translate(glm::dmat4(1.0), rival_->offset));

    const auto forEachSphere = [](const BoundingPartList& list, const auto& visit) {
        for (std::size_t part = 0; part < list.spec().parts.size(); ++part)
            for (std::size_t index = 0; index < list.part(part).spheres().size(); ++index)
                if (list.part(part).spheres()[index].radius >= 0.0F)
                    visit(list.spec().parts[part], list.spec().parts[part].spheres[index],
                          list.part(part).geometry(index));
    };
    const auto touches = [](const BoundingPartList& list, const Geometry& shape) {
        return std::visit([&](const auto& query) { return list.anyHit(query); }, shape);
    };
    forEachSphere(other, [&](const PartSpec& part, const SphereSpec& spec, const Geometry& shape) {
        contacts.rivalSpheres.push_back(Shape::of(shape));
        contacts.rivalColors.push_back(spec.color.value_or(part.color));
        contacts.rivalTouches.push_back(touches(own, shape));
    });
    forEachSphere(own, [&](const PartSpec&, const SphereSpec& spec, const Geometry& shape) {
        if (touches(other, shape)) contacts.touched.insert(spec.tag);
    });
    return contacts;
}

} // namespace spherefit::editor
