#pragma once

#include <QElapsedTimer>

#include "editor/files/autosave.hpp"
#include "editor/files/exports.hpp"
#include "editor/files/reuse.hpp"
#include "editor/jobs/fitter.hpp"
#include "editor/jobs/live_score.hpp"
#include "editor/jobs/timeline.hpp"
#include "editor/library/library.hpp"
#include "editor/range/duel.hpp"
#include "editor/range/range_tools.hpp"
#include "editor/view/view_controller.hpp"

namespace spherefit::editor {

/// The whole editor but its window, which can come and go.
class Workbench : public QObject {
    Q_OBJECT

public:
    Workbench();
    ~Workbench() override;

    const Options& options() const { return options_; }
    void setOptions(const Options& options);

    bool colorsByZone() const { return options_.colorsByZone && !document.spec().zones.empty(); }

    /// As they are shown.
    Color colorOf(const PartSpec& part) const;
    Color colorOf(const PartSpec& part, const SphereSpec& shape) const;

    bool uses(const ToolType& type) const { return toolType_ == &type; }
    Tool& tool() const { return *tool_; }
    void setTool(const ToolType& type);

    const Hover& hover() const { return hover_; }
    void setHover(Hover hover);

    /// The main view, then with four views the top, the front and the side.
    std::span<ViewController> views() { return std::span(views_).first(options_.fourViews ? 4 : 1); }

    /// The one that commands apply to.
    std::size_t activeIndex() const { return options_.fourViews ? activeView_ : 0; }
    ViewController& activeView() { return views_[activeIndex()]; }
    void setActiveView(std::size_t index) { activeView_ = index; }

    /// Puts a second model beside the target, ready to be pushed. Without a spec it is a copy of the target.
    void addRival(AssetPtr asset, std::optional<Spec> spec);

    /// Puts an opponent in front, and plays the clip at hand up to where the swing lands.
    void swing();
    /// Shows both fighters from the side when the opponent appears.
    void setDuel(const DuelSettings& settings);

    /// False if there was no drag.
    bool cancelDrag();

    Document document;
    Notices notices;
    Session session{document, notices};
    Autosave autosave{document, session, notices};
    Exports exports{document, session, notices};
    LiveScore score{document};
    Timeline timeline{document};
    Fitter fitter{document, notices};
    Reuse reuse{document, session, fitter, notices};
    FiringRange range{document};
    Duel duel{document, range};
    Library library;

signals:
    void optionsChanged();
    void toolChanged();
    /// The keyboard is now for the active view.
    void modalBegan();

    /// The 3D scene is to be drawn again, or only the handles over it.
    void viewsChanged();
    void handlesChanged();

private:
    void resetViews();
    void keepTime();
    void flagWindows();

    Options options_;
    const ToolType* toolType_ = &moveTool;
    std::unique_ptr<Tool> tool_;
    Hover hover_;
    std::array<ViewController, 4> views_;
    std::size_t activeView_ = 0;
    bool awaitsVerdict_ = false;
    QString windowFaults_; ///< As they were last told.
    QTimer ticker_;
    QElapsedTimer sinceTick_;
};

} // namespace spherefit::editor
