// What the library shows of a model. Safe on any thread.
#pragma once

#include <QImage>

#include "editor/files/file_watch.hpp"
#include "editor/library/catalogue.hpp"
#include "editor/text/messages.hpp"

namespace spherefit::editor {

struct Survey {
    /// The one that most needs work first.
    enum class Status { Broken, Stale, Unfitted, Fitted };

    Status status = Status::Broken;
    QString cause; ///< Why it is broken or stale.
    ShapeCounts shapes;
    /// In the rest pose.
    std::optional<double> agreement;
    std::optional<double> missed;
    std::optional<double> zoneAgreement;
    QImage thumbnail;
    std::vector<StampedFile> files; ///< All that it was made from.

    bool isCurrent() const;
};

/// Slow. Throws model::Stopped alone.
Survey surveyOf(const ModelFiles& entry, model::StopToken stop);

/// From an earlier visit. Nothing if a file, the language or the program has changed since.
std::optional<Survey> cachedSurvey(const ModelFiles& entry);
/// A cache that cannot be written only makes the next visit slower.
void cacheSurvey(const ModelFiles& entry, const Survey& survey);

} // namespace spherefit::editor
