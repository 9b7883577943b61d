// What the library does to a selection, one model at a time.
#pragma once

#include <QStringList>
#include <set>
#include <variant>

#include "authoring/reuse/preset.hpp"
#include "editor/library/catalogue.hpp"
#include "operations/export.hpp"

namespace spherefit::editor {

/// By the preset's settings, or else by the spec's last fit, or else as the Fit panel would.
struct FitChore {
    std::optional<authoring::Preset> preset;
};

struct TransferChore {
    std::filesystem::path source;
    bool refine = true; ///< But not on the same skeleton, where all must have the same shapes.
};

/// Scores each model with a master spec's shapes, and changes nothing.
struct JudgeChore {
    std::filesystem::path master;
};

struct UpdateChore {};

/// Without an exporter, the exports that each spec keeps.
struct ExportChore {
    const formats::Exporter* exporter = nullptr;
    std::filesystem::path folder;
};

using Chore = std::variant<FitChore, TransferChore, JudgeChore, UpdateChore, ExportChore>;

struct ChoreResult {
    enum class Kind { Failed, Skipped, Done };
    Kind kind = Kind::Done;
    QStringList lines;               ///< What matters most first.
    std::optional<fit::Score> tried; ///< Of another spec's shapes on this model.
};

/// Whether the chore may replace what someone made.
bool replacesHandWork(const Chore& chore, const Spec& spec);

/// One chore for many models, on any one thread.
class ChoreRunner {
public:
    /// Throws if the chore can be done for none.
    ChoreRunner(Chore chore, model::StopToken stop);

    /// What it may replace is first copied aside. Throws model::Stopped alone.
    ChoreResult run(const ModelFiles& files, bool mayReplaceHandWork);

private:
    ChoreResult attempt(const ModelFiles& files, bool mayReplaceHandWork);

    Chore chore_;
    model::StopToken stop_;
    std::optional<operations::Work> source_;
    std::set<std::string> exported_;
};

} // namespace spherefit::editor
