#pragma once

#include <QTimer>

#include "authoring/place/auto_fit.hpp"
#include "editor/document/document.hpp"
#include "editor/jobs/job.hpp"
#include "editor/text/notices.hpp"

namespace spherefit::editor {

enum class FitPoses { AllClips, ThisClip, RestPose };

/// The editor starts generous and symmetric, because pure agreement leaves wing tips and barrels bare.
struct FitChoices {
    fit::Shapes shapes = fit::Shapes::Spheres;
    fit::Mode mode = fit::Mode::Match;
    double generosity = 0.25;
    bool limitsGap = true;
    double maxGap = 0.03;
    std::size_t spheres = 32;
    bool seeksAgreement = false;
    double agreement = 0.75;
    bool symmetric = true;
    bool selectedOnly = false;
    FitPoses poses = FitPoses::AllClips;
    fit::Effort effort = fit::Effort::Normal;

    bool operator==(const FitChoices&) const = default;
};

/// Auto-fit in the background. A fit lands as one undo step. Names, colours and properties can be edited meanwhile; any
/// other edit cancels it.
class Fitter : public QObject {
    Q_OBJECT

public:
    Fitter(Document& document, Notices& notices);

    const FitChoices& choices() const { return choices_; }
    void setChoices(const FitChoices& choices);

    bool canStart() const;
    void fit() { start(false); }
    void refine() { start(true); }
    void cancel();
    bool isRunning() const { return fitting_.isRunning(); }

    float progress() const { return progress_; }

    /// While it runs: the spheres as they settle, and whether they stand in for this one.
    std::span<const fit::PartShape> preview() const { return preview_; }
    bool replaces(const PlacedShape& sphere) const;

    /// Agreement against the budget, for the present choices. It is kept up only while it is wanted.
    const std::vector<fit::CurvePoint>& curve() const { return curve_; }
    bool isCurveCurrent() const { return !charting_.isRunning() && !chartTimer_.isActive(); }
    void setCurveWanted(bool wanted);

signals:
    void choicesChanged();
    void stateChanged();
    void curveChanged();

private:
    authoring::FitRequest request() const;
    void start(bool refine);
    void land(const authoring::Fitted& fitted, const authoring::FitRequest& request);
    void chart();

    /// What the curve depends on.
    struct Charted {
        AssetPtr asset;
        Spec lockedOnly;
        FitChoices choices;
        std::vector<std::size_t> parts;
        std::vector<model::Moment> moments;
        model::MirrorPlane plane;

        bool operator==(const Charted&) const = default;
    };

    Document& document_;
    Notices& notices_;
    FitChoices choices_;
    Spec fittedShapes_; ///< What the running fit started from.
    std::vector<std::size_t> fittedParts_;
    std::vector<fit::PartShape> preview_;
    float progress_ = 0.0F;
    std::uint64_t seed_ = 0;
    bool curveWanted_ = false;
    std::optional<Charted> charted_;
    std::vector<fit::CurvePoint> curve_;
    QTimer chartTimer_;
    Job fitting_;
    Job charting_;
};

} // namespace spherefit::editor
