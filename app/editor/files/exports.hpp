// Exports from the editor, and imports of the tutorial's formats into it.
#pragma once

#include "editor/files/session.hpp"
#include "formats/export/exporters.hpp"
#include "formats/legacy/importers.hpp"

namespace spherefit::editor {

struct ExportPlan {
    const formats::Exporter* exporter = &formats::exporters().front();
    formats::ExportOptions options;
    std::filesystem::path file;
    bool onEverySave = false;
};

class Exchange : public QObject {
public:
    Exchange(Document& document, Session& session, Notices& notices);

    /// The last one of this spec, which is remembered on this computer.
    const ExportPlan& plan() const { return plan_; }
    void setPlan(const ExportPlan& plan);

    /// Throws formats::ExportError.
    formats::Export preview(const ExportPlan& plan) const;

    /// Throws that, and authoring::WriteError.
    void write(const ExportPlan& plan) const;

    /// Each is one undo step. They throw formats::LegacyError.
    void importFile(const std::filesystem::path& file);
    void importText(const QString& text);

private:
    void recallPlan();
    void afterSave();
    Spec importBase() const;
    void take(const formats::Import& imported);

    Document& document_;
    Session& session_;
    Notices& notices_;
    ExportPlan plan_;
};

} // namespace spherefit::editor
