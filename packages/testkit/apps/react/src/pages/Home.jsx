import Button from '@mui/material/Button';
import { Badge } from '../components/Badge.jsx';
import { Card } from '../components/Card.jsx';
import { Chart } from '../components/Chart.jsx';
import { sales } from '../data.js';

function Home() {
  return (
    <>
      <h1 className="page-title">Gear for the long way round</h1>
      <p className="mb-6 max-w-prose leading-7">
        We test all that we sell on real trails, and repair it for as long as you own it.
      </p>
      <div className="mb-8 flex gap-2">
        <Button variant="contained">Shop now</Button>
        <Button variant="outlined">Find a store</Button>
      </div>
      <div className="grid gap-6 md:grid-cols-2">
        <Card title="Sales this year">
          <Chart values={sales} />
        </Card>
        <Card title="Members save more">
          <Badge>New</Badge>
          <p className="mt-2">Join the club for early access to each season.</p>
        </Card>
      </div>
    </>
  );
}

export { Home as Component };
