mod pictures;
mod scenes;
