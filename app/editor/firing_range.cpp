#include "editor/firing_range.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <numbers>

#include "editor/camera.hpp"
#include "editor/messages.hpp"
#include "model/directions.hpp"

namespace spherefit::editor {
namespace {

using glm::dvec3;

constexpr std::size_t mostShots = 50'000;

dvec3 moved(const glm::dmat4& matrix, const dvec3& point) {
    return matrix * glm::dvec4(point, 1.0);
}

/// From two numbers between 0 and 1.
dvec3 bulletDirection(BulletDirections bullets, double u, double v) {
    const double along = u < 0.5 ? -1.0 : 1.0;
    const double cosine = std::cos(2.0 * std::numbers::pi * v);
    const double sine = std::sin(2.0 * std::numbers::pi * v);
    switch (bullets) {
        case BulletDirections::AlongX: return {along, 0.0, 0.0};
        case BulletDirections::AlongY: return {0.0, along, 0.0};
        case BulletDirections::AlongZ: return {0.0, 0.0, along};
        case BulletDirections::InPlaneXY: return {cosine, sine, 0.0};
        case BulletDirections::InPlaneXZ: return {cosine, 0.0, sine};
        case BulletDirections::InPlaneYZ: return {0.0, cosine, sine};
        case BulletDirections::Any: break;
    }
    const double ring = 2.0 * std::sqrt(u * (1.0 - u));
    return {ring * cosine, ring * sine, 2.0 * u - 1.0};
}

/// A uniformly random point of the unit disc across `direction`.
dvec3 inDisc(const dvec3& direction, double u, double v) {
    const dvec3 side = model::perpendicularTo(direction);
    const double angle = 2.0 * std::numbers::pi * v;
    return std::sqrt(u) * (std::cos(angle) * side + std::sin(angle) * glm::cross(direction, side));
}

bool lineMeets(const model::Bounds& box, const dvec3& point, const dvec3& direction) {
    const dvec3 half = 0.5 * (dvec3(box.high) - dvec3(box.low));
    const dvec3 moment = glm::abs(glm::cross(direction, point - dvec3(box.center())));
    const dvec3 d = glm::abs(direction);
    return moment.x <= half.y * d.z + half.z * d.y && moment.y <= half.x * d.z + half.z * d.x &&
           moment.z <= half.x * d.y + half.y * d.x;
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
    connect(&document, &Document::assetChanged, this, [this, judgeAgain] {
        judgedSolid_.clear();
        if (rival_ && !rival_->spec) rival_->asset = document_.asset();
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
    model::Bounds bounds = document_.bounds();
    for (const PlacedSphere& placed : document_.spheres())
        if (document_.spec().parts[placed.part].enabled)
            bounds.add(model::Ball{placed.sphere.center, placed.sphere.radius});
    return bounds;
}

model::Ball FiringRange::extent() const {
    const model::Bounds own = targetBounds();
    const Sphere placed = transform({own.center(), own.radius()}, targetWorld());
    if (!open_ || !rival_) return {placed.center, placed.radius};
    const model::Bounds& other = rival_->asset->model.bounds;
    const double apart = glm::distance(dvec3(placed.center), dvec3(other.center()) + rival_->offset);
    return {placed.center, std::max(placed.radius, static_cast<float>(apart + 2.0 * other.radius()))};
}

void FiringRange::fire(const model::Cast& aim) {
    const double spread = settings_.burst > 1 ? std::tan(glm::radians(settings_.spreadDegrees)) : 0.0;
    const model::Bounds bounds = targetBounds();
    const Sphere around = transform({bounds.center(), bounds.radius()}, targetWorld());
    for (int round = 0; round < settings_.burst; ++round) {
        const double u = random();
        const dvec3 direction = glm::normalize(aim.direction + spread * inDisc(aim.direction, u, random()));
        const double abreast = glm::dot(dvec3(around.center) - aim.origin, direction);
        const double reach = around.radius + settings_.bulletRadius;
        const double start = std::max(abreast - 2.5 * reach, 0.0);
        const double end = std::max(abreast, start) + 1.5 * reach;
        launch(aim.origin + start * direction, aim.origin + end * direction, 0.06 * round, false);
    }
    advance(0.0);
}

void FiringRange::fireVolley() {
    model::Bounds box = targetBounds();
    const auto margin = static_cast<float>(settings_.bulletRadius / settings_.targetScale) + 0.01F * box.radius();
    box = {box.low - margin, box.high + margin};
    const double reach = box.radius();
    const glm::dmat4 world = targetWorld();
    for (int fired = 0; fired < settings_.volley;) {
        const std::array draw{random(), random(), random(), random()};
        const dvec3 direction = bulletDirection(document_.spec().bullets, draw[0], draw[1]);
        const dvec3 through = dvec3(box.center()) + reach * inDisc(direction, draw[2], draw[3]);
        if (!lineMeets(box, through, direction)) continue;
        launch(moved(world, through - 1.4 * reach * direction), moved(world, through + 1.4 * reach * direction),
               static_cast<double>(fired++) / settings_.volley, true);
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
    const model::PartFilter solid = authoring::solidMeshes(document_.spec(), document_.binding());
    for (const Flight& flight : flights) {
        const Bullet path{moved(toModel, flight.path.from), moved(toModel, flight.path.to),
                          static_cast<float>(flight.path.radius * glm::length(toModel[0]))};
        shots_.push_back({path, flight.inVolley, authoring::judge(path, target(), document_.asset()->caster, solid)});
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
    if (!target_) target_.emplace(document_.spec());
    return *target_;
}

const std::vector<Shot>& FiringRange::shots() const {
    if (std::exchange(judged_, true)) return shots_;
    const model::PartFilter solid = authoring::solidMeshes(document_.spec(), document_.binding());
    std::vector<bool> solidNow;
    for (model::Index mesh = 0; mesh < document_.binding().partOfMesh.size(); ++mesh) solidNow.push_back(solid(mesh));
    const bool sameTriangles = std::exchange(judgedSolid_, solidNow) == solidNow;
    for (Shot& shot : shots_) {
        if (sameTriangles)
            shot.verdict.onSpheres = target().closestHit(shot.path);
        else
            shot.verdict = authoring::judge(shot.path, target(), document_.asset()->caster, solid);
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
        const auto& [onSpheres, onModel] = shot.verdict;
        std::optional<std::size_t> part;
        if (onModel) part = document_.binding().partOfMesh[onModel->part];
        if (onSpheres) part = onSpheres->partIndex;
        if (part) ++tallies[*part][static_cast<std::size_t>(shot.verdict.outcome())];
    }
    return tallies;
}

QString FiringRange::struckBy(const Shot& shot) const {
    const auto& [onSpheres, onModel] = shot.verdict;
    if (onSpheres) return toQt(onSpheres->part->name) + " / " + nameOf(*onSpheres->part, onSpheres->sphereIndex);
    if (!onModel) return {};
    const std::optional<std::size_t> part = document_.binding().partOfMesh[onModel->part];
    return toQt(part ? document_.spec().parts[*part].name : document_.asset()->model.parts[onModel->part].name);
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
    if (!open_ || !rival_) return contacts;
    BoundingPartList own = target();
    BoundingPartList other = rival_->spec ? BoundingPartList(*rival_->spec) : target();
    own.place(targetWorld());
    other.place(glm::translate(glm::dmat4(1.0), rival_->offset));

    const auto forEachSphere = [](const BoundingPartList& list, const auto& visit) {
        for (std::size_t part = 0; part < list.spec().parts.size(); ++part)
            for (std::size_t index = 0; const Sphere& sphere : list.part(part).spheres())
                visit(list.spec().parts[part], list.spec().parts[part].spheres[index++], sphere);
    };
    forEachSphere(other, [&](const PartSpec& part, const SphereSpec& spec, const Sphere& sphere) {
        contacts.rivalSpheres.push_back(sphere);
        contacts.rivalColors.push_back(spec.color.value_or(part.color));
        contacts.rivalTouches.push_back(own.anyHit(sphere));
    });
    forEachSphere(own, [&](const PartSpec&, const SphereSpec& spec, const Sphere& sphere) {
        if (other.anyHit(sphere)) contacts.touched.insert(spec.tag);
    });
    return contacts;
}

} // namespace spherefit::editor
