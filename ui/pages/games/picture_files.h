#pragma once

#include "ui/board/board_scene.h"

// A diagram as the bytes of a file.
namespace classmate {

QByteArray pngOf(const BoardScene& scene, Color bottom);
QByteArray svgOf(const BoardScene& scene, Color bottom);

} // namespace classmate
