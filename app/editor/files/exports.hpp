#pragma once

#include "editor/files/session.hpp"

namespace spherefit::editor {

using operations::ExportPlan;

/// The places outside a spec's project to which the artist has let it export, on this computer.
operations::ConsentTo rememberedConsent(const std::filesystem::path& specFile);

/// The open spec's exports. Those that it keeps are written on every save.
class Exports : public QObject {
public:
    Exports(Document& document, Session& session, Notices& notices);

    /// The last one of this spec on this computer, or else the first that it keeps.
    const ExportPlan& plan() const { return plan_; }
    /// The artist has chosen it. The spec gains or loses it, as one undo step.
    void setPlan(const ExportPlan& plan);
    std::vector<ExportPlan> kept() const;
    void forget(const std::filesystem::path& file);

    /// Throws a Failure. A Refusal may ask for more consent.
    void write(const ExportPlan& plan, operations::Consent consent = operations::Consent::Place);

private:
    std::filesystem::path specFile() const { return specFileOf(session_.work()); }
    void changeKept(const QString& label, const std::function<void(Spec&)>& change);
    void recallPlan();
    void storePlan();
    void allow(const std::vector<std::filesystem::path>& files);
    void showOutcome(const operations::KeptExports& exports);

    Document& document_;
    Session& session_;
    Notices& notices_;
    ExportPlan plan_;
    QStringList shownNotes_;
};

} // namespace spherefit::editor
