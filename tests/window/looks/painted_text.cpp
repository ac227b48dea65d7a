#include "tests/window/looks/painted_text.h"

#include <QPaintEngine>

namespace classmate::test {
namespace {

/// Takes notes of text, and draws nothing.
class TextRecorder : public QPaintEngine {
public:
    TextRecorder() : QPaintEngine(AllFeatures) {}

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override {
        if (item.text().trimmed().isEmpty()) {
            return;
        }
        const QTransform toWidget = painter()->combinedTransform();
        const QRectF ink = QFontMetricsF(item.font()).tightBoundingRect(item.text()).translated(baseline);
        runs.push_back({item.text(), toWidget.mapRect(ink),
                        toWidget.mapRect(painter()->hasClipping() ? painter()->clipBoundingRect() : ink),
                        painter()->pen().color(), item.font().pixelSize() * toWidget.m11()});
    }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPixmap(const QRectF& /*area*/, const QPixmap& /*picture*/, const QRectF& /*part*/) override {}
    [[nodiscard]] Type type() const override { return User; }

    std::vector<PaintedText> runs;
};

class RecordingSurface : public QPaintDevice {
public:
    RecordingSurface(const QWidget& widget, TextRecorder& recorder) : widget_(widget), recorder_(recorder) {}

    [[nodiscard]] QPaintEngine* paintEngine() const override { return &recorder_; }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override {
        switch (metric) {
        case PdmWidth: return widget_.width();
        case PdmHeight: return widget_.height();
        case PdmDepth: return widget_.depth();
        case PdmDpiX:
        case PdmDpiY: return widget_.logicalDpiY();
        case PdmDevicePixelRatio: return 1;
        default: return QPaintDevice::metric(metric);
        }
    }

private:
    const QWidget& widget_;
    TextRecorder& recorder_;
};

} // namespace

std::vector<PaintedText> textPaintedBy(QWidget& widget) {
    TextRecorder recorder;
    RecordingSurface surface(widget, recorder);
    widget.render(&surface, {}, {}, {});
    return std::move(recorder.runs);
}

} // namespace classmate::test
