#include "fit/search/objective.hpp"

#include <cmath>

namespace spherefit::fit {
namespace {

/// Agreement, with each missed bullet counted `missWeight` times.
class Agreement final : public OutlineTerm {
public:
    explicit Agreement(double missWeight) : missWeight_(missWeight) {}

    double valueOf(const Silhouettes& silhouettes, const ShapesOnParts& spheres, std::size_t stride) const override {
        Areas total;
        for (const Areas& areas : silhouettes.areas(spheres, stride)) total += areas;
        return total.agreement(missWeight_);
    }

    ArcWeights arcWeights(double value) const override {
        const auto agreement = static_cast<float>(std::max(value, 0.05));
        return {1.0F + agreement * static_cast<float>(missWeight_ - 1.0), -agreement};
    }

private:
    double missWeight_;
};

/// Agreement of spheres that are taken to cover the model, so that every area that they win is a loss.
class Tightness final : public OutlineTerm {
public:
    double valueOf(const Silhouettes& silhouettes, const ShapesOnParts& spheres, std::size_t stride) const override {
        // Seen edge-on a sheet has no area, and the smallest spheres must still win.
        const Areas areas = silhouettes.areasOfCover(spheres, stride);
        return std::max(areas.model, 1e-9) / areas.spheres;
    }

    ArcWeights arcWeights(double value) const override {
        const auto agreement = static_cast<float>(std::max(value, 0.3));
        return {-1.0F, -1.0F, 1.0F / (agreement * agreement)};
    }
};

} // namespace

Objective::Objective(const Problem& problem, const Settings& settings) : credit_(problem, settings) {
    const bool isPosed = !problem.poses.empty();
    if (settings.mode == Mode::Cover) {
        outline_ = std::make_unique<Tightness>();
        slack_ = 0.0F;
        holdsEveryPose_ = isPosed;
        ownership_ = Ownership::ByGroup;
        // The poses bring points of their own.
        const std::size_t points = (settings.effort == Effort::Best ? 24000 : 12000) / (isPosed ? 2 : 1);
        tactics_ = {.afterMove = {48, 0.04F, 0.004F},
                    .settling = {120, 0.03F, 0.004F},
                    .trades = 150.0F,
                    .surfacePoints = points,
                    .encloses = true};
    } else {
        outline_ = std::make_unique<Agreement>(std::pow(16.0, settings.generosity));
        slack_ = settings.maxGap;
        tactics_ = {.afterMove = {50, 0.1F, slack_ ? 0.005F : 0.01F},
                    .settling = {120, 0.05F, 0.005F},
                    .trades = 80.0F,
                    .surfacePoints = 3000,
                    .restoresDepth = !slack_ && !isPosed};
    }
    tactics_.trades *= settings.effort == Effort::Quick ? 0.15F : settings.effort == Effort::Best ? 5.0F : 1.0F;
    tactics_.viewStride = isPosed ? 3 : 7; // Each pose needs a few views.
    // Without zones credit weighs little, so rough samples of it will do.
    tactics_.afterMove.stepsPerBorder = tactics_.settling.stepsPerBorder = credit_.hasZones() ? 2 : 8;
    tactics_.mapStride = isPosed && !credit_.hasZones() ? 13 : 7;
    // The radius answers the stiff pull of points at once; momentum would make it ring.
    tactics_.momentum = slack_ ? 0.5F : 0.8F;
    tactics_.growthMomentum = slack_ ? 0.0F : 0.5F;
    tactics_.growthRate = slack_ ? 0.5F : 0.7F;
    forSpheres_ = tactics_;
    seek(settings.shapes);
}

void Objective::seek(Shapes shapes) {
    tactics_ = forSpheres_;
    tactics_.makesCapsules = shapes == Shapes::Capsules || shapes == Shapes::Mixed;
    tactics_.boxShare = shapes == Shapes::Boxes ? 1.0F : shapes == Shapes::Mixed ? 0.5F : 0.0F;
    if (shapes == Shapes::Spheres) return;
    // They have further to go than a sphere, since they must turn as well.
    tactics_.trades *= tactics_.encloses ? 0.75F : 1.25F;
    tactics_.afterMove.steps = tactics_.encloses ? 130 : 70;
    tactics_.afterMove.first = tactics_.encloses ? 0.07F : 0.13F;
    tactics_.learnsGaps = tactics_.encloses || (allowsBoxes(shapes) && holdsSurface());
    if (!allowsBoxes(shapes)) return;
    // Boxes have more arrangements that are nearly as good.
    tactics_.heat = tactics_.encloses ? 0.1 : 0.2;
    if (tactics_.encloses) return;
    tactics_.afterMove.steps = 80;
    tactics_.afterMove.first = 0.25F;
}

} // namespace spherefit::fit
