// Exports, once or kept in the spec. None is made of a stale spec, or without a model that it needs.
#pragma once

#include "authoring/files/kept_exports.hpp"
#include "formats/export/exporters.hpp"
#include "operations/guard.hpp"

namespace spherefit::operations {

struct ExportPlan {
    const formats::Exporter* exporter = &formats::exporters().front();
    formats::ExportOptions options;
    std::filesystem::path file;
    bool onEverySave = false; ///< The spec keeps it.
};

/// Throws a Failure for a format that this release lacks.
ExportPlan planOf(const authoring::KeptExport& kept, const std::filesystem::path& specFile);
/// In place of one to the same file. Throws authoring::SpecReadError.
void keepExport(Spec& spec, const ExportPlan& plan, const std::filesystem::path& specFile);

/// Where the spec is, or would be.
std::filesystem::path specFileOf(const Work& work);

/// It writes nothing, and the plan needs no file. Throws a Failure.
formats::Export makeExport(const Work& work, const ExportPlan& plan);

struct Exported {
    ExportPlan plan;
    formats::Conversion assumed;
    Notes notes;
};

Notes notesOn(const formats::Export& result, const Work& work);

/// A file that is no export is copied aside. Throws a Failure.
Exported writeExport(const Work& work, const ExportPlan& plan, Consent consent);

struct KeptExports {
    struct Refused {
        std::filesystem::path file; ///< Empty if the spec's list cannot be read.
        Refusal refusal;
    };

    std::vector<Exported> written;
    std::vector<Refused> refused; ///< These are out of date.
};

using ConsentTo = std::function<Consent(const std::filesystem::path& file)>;

/// One that fails does not stop the others.
KeptExports writeKeptExports(const Work& work, const ConsentTo& consent = {});

} // namespace spherefit::operations
