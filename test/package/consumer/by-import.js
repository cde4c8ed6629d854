import { gameReducer, initialGame } from 'tabiya/machines';
import playGame from './play-game.cjs';

playGame({ gameReducer, initialGame });
