require('./play-game.cjs')(require('tabiya/machines'));
