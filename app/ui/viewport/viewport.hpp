#pragma once

#include <QOpenGLWidget>
#include <QSinglePointEvent>

#include "render/renderer.hpp"
#include "ui/viewport/scene_builder.hpp"

namespace spherefit::ui {

/// Draws the workbench's one or four views, and hands them the pointer and the keys.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit Viewport(editor::Workbench& bench);
    ~Viewport() override;

    /// Where a view's picture lies. That is the area in which it is drawn, unless the picture is being held still.
    QRect pictureOf(std::size_t view) const;
    int meshUploads() const { return renderer_ ? renderer_->meshUploads() : 0; }

signals:
    void menuWanted(QPoint globalPosition);

protected:
    void initializeGL() override;
    void paintGL() override;
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Overlay;

    struct Hold {
        QRect placeInWindow;
        QSize windowSize;
    };

    QRect areaOf(std::size_t view) const { return areaWithin(rect(), view); }
    QRect areaWithin(const QRect& whole, std::size_t view) const;

    /// From a press until the pointer leaves, a bar that comes or goes only covers or uncovers the picture. Moving the
    /// picture would put something else under the next click.
    void holdStill();
    void releaseHold();

    void layOutViews();
    void releaseRenderer();

    /// Makes the view under the pointer the active one, unless a button is held in another.
    editor::Pointer pointerOf(const QSinglePointEvent& event);

    editor::Workbench& bench_;
    SceneBuilder builder_;
    std::unique_ptr<render::Renderer> renderer_;
    QString failure_;
    Overlay* overlay_;
    std::optional<Hold> hold_;
};

} // namespace spherefit::ui
