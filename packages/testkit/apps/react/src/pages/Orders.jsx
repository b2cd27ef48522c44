import Link from '@mui/material/Link';
import { Badge } from '../components/Badge.jsx';
import { Card } from '../components/Card.jsx';
import { orders } from '../data.js';

function Orders() {
  return (
    <>
      <h1 className="page-title">Orders</h1>
      <Card title="Last 30 days">
        <table className="w-full text-left text-sm">
          <thead>
            <tr className="text-slate-500 dark:text-slate-400">
              <th>Order</th>
              <th>Item</th>
              <th>Status</th>
              <th className="text-right">Total</th>
            </tr>
          </thead>
          <tbody>
            {orders.map((order) => (
              <tr key={order.id} className="border-t border-slate-200 dark:border-slate-700">
                <td className="py-2">
                  <Link href="#order">{order.id}</Link>
                </td>
                <td>{order.item}</td>
                <td>
                  <Badge>{order.status}</Badge>
                </td>
                <td className="price text-right tabular-nums">${order.total}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Card>
    </>
  );
}

export { Orders as Component };
