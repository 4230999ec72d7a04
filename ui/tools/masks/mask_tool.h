#pragma once

#include "ui/tools/masks/mask_editor.h"

namespace calotype {

// Edits a mask's selected part on the picture: by handles, by painting, or by a click on a tone, a colour or a thing.
class MaskTool : public MaskEditor {
    Q_OBJECT

public:
    MaskTool(const PanelContext &context, const Instance &instance);

    // In fractions of the finished picture.
    void setPin(const QString &id, std::optional<QPointF> place);
    // What the next stroke is like.
    const Stroke &brush() const { return m_brush; }
    void setBrush(const Stroke &brush);

    void paint(QPainter &painter, const View &view) const override;
    void grab(QPointF point, const View &view) override;
    void dragTo(QPointF point, Qt::KeyboardModifiers modifiers, const View &view) override;

protected:
    std::optional<Qt::CursorShape> cursorOver(QPointF point, const View &view) const override;
    bool press(int key) override;

private:
    struct Drag {
        MaskPart part; // As it was when the drag began; a brush's gains the stroke.
        QPointF start; // On the canvas.
        std::optional<int> handle;
        Gesture gesture = Gesture::Begins;
    };

    const MaskPart *clickedObject() const;
    void addClick(QPointF point);
    QString pinAt(QPointF point, const View &view) const;
    std::optional<int> handleAt(QPointF point, const View &view) const;
    void paintTo(QPointF point, const View &view);
    local::Probe &probe();
    void takeSample(const local::Surroundings &surroundings);

    Stroke m_brush;
    std::optional<Drag> m_drag;
    std::map<QString, QPointF> m_pins;
    std::unique_ptr<local::Probe> m_probe; // For a click on a tone or a colour. Made on first use.
};

} // namespace calotype
