import { ADAPTERS } from '../../src/languages/index.js';
import { describeContract, LIGHT_RUNNERS } from './contract.js';

for (const { name } of ADAPTERS) if (!LIGHT_RUNNERS.includes(name)) describeContract(name);
