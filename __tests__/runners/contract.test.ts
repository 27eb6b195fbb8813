import { describeContract, LIGHT_RUNNERS } from './contract.js';

for (const name of LIGHT_RUNNERS) describeContract(name);
