// One export of a spec, and whether it may be written.
#pragma once

#include <QString>

#include "authoring/files/kept_exports.hpp"
#include "formats/export/exporters.hpp"

namespace spherefit::editor {

struct ExportPlan {
    const formats::Exporter* exporter = &formats::exporters().front();
    formats::ExportOptions options;
    std::filesystem::path file;
    bool onEverySave = false; ///< The spec keeps it.
};

/// Throws a std::runtime_error for a format that this release lacks.
ExportPlan planOf(const authoring::KeptExport& kept, const std::filesystem::path& specFile);

/// Nothing if it stays within the spec's project, or if the artist has allowed it on this computer.
std::optional<QString> objectionTo(const ExportPlan& plan, const std::filesystem::path& specFile);
void allowExport(const std::filesystem::path& file, const std::filesystem::path& specFile);

/// An open spec with its files. Either may be unknown.
struct ExportSubject {
    Spec spec;
    const model::Model& model;
    std::filesystem::path modelFile;
    std::filesystem::path specFile;
};

/// Throws formats::ExportError.
formats::Export exportOf(ExportSubject subject, const ExportPlan& plan);
/// Gives its warnings. Throws that, and authoring's WriteError and ProtectedFile.
std::vector<formats::ExportWarning> writeExport(const ExportSubject& subject, const ExportPlan& plan);

} // namespace spherefit::editor
