// Surveys from earlier visits, in the user's cache folder. Safe on any thread.
#pragma once

#include "editor/library/survey.hpp"

namespace spherefit::editor {

/// Nothing if a file, the language or the program has changed since.
std::optional<Survey> cachedSurvey(const ModelFiles& entry);
/// A cache that cannot be written only makes the next visit slower.
void cacheSurvey(const ModelFiles& entry, const Survey& survey);

} // namespace spherefit::editor
