#pragma once

#include "ui/board/board_scene.h"

class QPainter;
class QRectF;

namespace classmate {

/// A board for paper or a picture file: in outlines, sharp at any size, and safe to paint on any thread.
void paintDiagram(QPainter& painter, const QRectF& area, const BoardScene& scene, Color bottom);

} // namespace classmate
