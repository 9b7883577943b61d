#pragma once

#include "editor/jobs/budget_curve.hpp"
#include "editor/text/notices.hpp"
#include "operations/fit.hpp"

namespace spherefit::editor {

/// Auto-fit in the background. A fit lands as one undo step. Names, colours and properties can be edited meanwhile; any
/// other edit cancels it.
class Fitter : public QObject {
    Q_OBJECT

public:
    Fitter(Document& document, Notices& notices);

    const FitChoices& choices() const { return choices_; }
    void setChoices(const FitChoices& choices);
    /// The choices become the recipe's.
    void take(const authoring::FitRecipe& recipe);
    /// That of the spec's last fit, if it has one.
    void recallLastFit();

    bool canStart() const { return !isRunning() && hasSubject(); }
    void fit() { start(false); }
    void refine() { start(true); }
    /// Shows the fit for a budget without keeping it: at once the curve's, and soon the real one.
    void tryBudget(std::size_t spheres);
    /// Lands the fit of the budget that is being tried.
    void keepBudget();
    void cancel();

    bool isRunning() const { return fitting_.isRunning() || trial_.has_value(); }
    float progress() const { return progress_; }
    /// While it runs: the spheres as they settle, and whether they stand in for this one.
    std::span<const fit::PartShape> preview() const { return preview_; }
    bool replaces(const PlacedShape& sphere) const;

    BudgetCurve& curve() { return curve_; }

signals:
    void choicesChanged();
    void stateChanged();
    void started();
    void landed();

private:
    struct Order {
        authoring::FitRecipe recipe;
        authoring::FitRequest request;
    };
    struct Trial {
        FitChoices before;
        std::optional<std::pair<operations::FitResult, Order>> result;
    };

    bool hasSubject() const;
    void start(bool refine);
    Order orderFor(bool refine);
    /// `isWatched` shows the spheres as they settle.
    void run(const Order& order, bool isWatched);
    void arrive(const operations::FitResult& result, const Order& order);
    void land(const operations::FitResult& result, const Order& order);

    Document& document_;
    Notices& notices_;
    FitChoices choices_;
    BudgetCurve curve_{document_, choices_};
    Spec fittedShapes_; ///< What the running fit started from.
    std::vector<std::size_t> fittedParts_;
    std::vector<fit::PartShape> preview_;
    std::optional<Trial> trial_;
    float progress_ = 0.0F;
    std::uint64_t seed_ = 0;
    Job fitting_;
};

} // namespace spherefit::editor
