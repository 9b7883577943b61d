#pragma once

#include <QString>
#include <deque>
#include <memory>

#include "editor/document/draft.hpp"

namespace spherefit::editor {

/// The steps that can be undone and redone. Unlike QUndoStack it is bounded by memory: the oldest steps go first.
class History {
public:
    /// Edits with equal keys that follow each other are one step, as are the steps of a held arrow key.
    enum class Merge { Never, Nudge };

    struct State {
        std::shared_ptr<const Spec> spec; ///< Shared with the step next to it.
        Selection selection;
    };

    static constexpr std::size_t usualBudget = std::size_t{128} << 20;

    /// The last step stays, however large it is.
    explicit History(std::size_t mostBytes = usualBudget) : mostBytes_(mostBytes) {}

    void push(const QString& label, const Draft& before, const Draft& after, Merge merge);
    void clear();

    bool canUndo() const { return done_ > 0; }
    bool canRedo() const { return done_ < steps_.size(); }
    const QString& undoLabel() const { return steps_[done_ - 1].label; }
    const QString& redoLabel() const { return steps_[done_].label; }

    /// Each gives the state to go to.
    State stepBack() { return steps_[--done_].before; }
    State stepForward() { return steps_[done_++].after; }

    std::size_t stepsDone() const { return done_; }

    /// Whether this is the state that was saved.
    bool isClean() const { return clean_ == done_; }
    void setClean(bool isClean) { clean_ = isClean ? std::optional(done_) : std::nullopt; }

private:
    struct Step {
        QString label;
        State before;
        State after;
        Merge merge = Merge::Never;
        std::size_t bytes = 0;
    };

    void dropLast();

    std::size_t mostBytes_;
    std::deque<Step> steps_;
    std::size_t bytes_ = 0; ///< About what the steps take.
    std::size_t done_ = 0;
    std::optional<std::size_t> clean_ = 0;
};

} // namespace spherefit::editor
