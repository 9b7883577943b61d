// What reading a model has to say, in the user's language.
#pragma once

#include <QString>

#include "model/import/import_error.hpp"
#include "model/model.hpp"

namespace spherefit::editor {

QString describe(const model::ImportError& error);

/// Without the file.
QString causeOf(const model::ImportError& error);

QString describe(const model::Note& note);

} // namespace spherefit::editor
