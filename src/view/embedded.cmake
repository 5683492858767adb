# The scripts are joined in this order, so each comes after those that it imports.
set(page_files page.html page.css
  scene.js film.js route.js game.js theme.js camera.js lines.js painter.js gestures.js panel.js transport.js
  viewer.js main.js)
list(TRANSFORM page_files PREPEND ${CMAKE_CURRENT_LIST_DIR}/page/)
gridsmith_embed(gridsmith::view::page_files ${page_files})
