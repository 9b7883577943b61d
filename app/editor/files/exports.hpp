#pragma once

#include "editor/files/session.hpp"
#include "formats/export/exporters.hpp"

namespace spherefit::editor {

struct ExportPlan {
    const formats::Exporter* exporter = &formats::exporters().front();
    formats::ExportOptions options;
    std::filesystem::path file;
    bool onEverySave = false;
};

/// The open spec's export, which can be repeated on every save.
class Exports : public QObject {
public:
    Exports(Document& document, Session& session, Notices& notices);

    /// The last one of this spec, which is remembered on this computer.
    const ExportPlan& plan() const { return plan_; }
    void setPlan(const ExportPlan& plan);

    /// Throws formats::ExportError.
    formats::Export preview(const ExportPlan& plan) const;

    /// Throws that, and authoring's WriteError and ProtectedFile.
    void write(const ExportPlan& plan) const;

private:
    void recallPlan();
    void afterSave();

    Document& document_;
    Session& session_;
    Notices& notices_;
    ExportPlan plan_;
    std::filesystem::path plannedSpec_; ///< Whose plan it is; empty until the spec is saved.
};

} // namespace spherefit::editor
