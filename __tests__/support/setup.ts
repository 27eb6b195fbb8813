import { cleanUp } from './temporary.js';

afterAll(cleanUp);
